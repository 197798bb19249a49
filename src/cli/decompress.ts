import { pipeline, Readable } from 'node:stream';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { GZIP_NAME } from '../corpus/input-file.ts';

/** Gzip is undone here too, because Node 20's `DecompressionStream` reads far ahead of a slow reader. */
export async function* decompress(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  if (GZIP_NAME.test(name) || /\.br$/i.test(name)) {
    const createDecoder = GZIP_NAME.test(name) ? createGunzip : createBrotliDecompress;
    const source = Readable.from(chunks, { objectMode: false });
    // An error reaches the reader through the last stream.
    yield* pipeline(source, createDecoder({ chunkSize: 1 << 18 }), () => {});
  } else if (/\.bz2$/i.test(name)) {
    yield* bunzip(chunks);
  } else {
    yield* chunks;
  }
}

/** The decoder works within `write` and never asks to wait, so it is fed only as fast as its output is taken. */
async function* bunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const decoder = (await import('unbzip2-stream')).default();
  const blocks: Uint8Array[] = [];
  decoder.on('data', (block: Uint8Array) => blocks.push(block));
  decoder.on('error', (cause: unknown) => {
    throw new Error('invalid bzip2 data', { cause });
  });
  for await (const chunk of chunks) {
    decoder.write(chunk);
    yield* blocks.splice(0);
  }
  decoder.end();
  yield* blocks;
}
