function transform(bytes: BlobPart[], stream: CompressionStream | DecompressionStream): Promise<ArrayBuffer> {
  return new Response(new Blob(bytes).stream().pipeThrough(stream)).arrayBuffer();
}

export async function gzip(...parts: (Uint8Array | string)[]): Promise<Uint8Array> {
  return new Uint8Array(await transform(parts as BlobPart[], new CompressionStream('gzip')));
}

/** Rejects when the bytes are cut short or fail gzip's CRC-32. */
export function gunzip(bytes: Uint8Array): Promise<ArrayBuffer> {
  return transform([bytes as BlobPart], new DecompressionStream('gzip'));
}
