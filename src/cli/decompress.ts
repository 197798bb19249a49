import { pipeline, Readable } from 'node:stream';
import { createBrotliDecompress } from 'node:zlib';

/** Undoes the kinds of compression that a browser cannot. Gzip is left to the readers. */
export async function* decompress(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  if (/\.br$/i.test(name)) {
    const source = Readable.from(chunks, { objectMode: false });
    // An error reaches the reader through the last stream.
    yield* pipeline(source, createBrotliDecompress({ chunkSize: 1 << 18 }), () => {});
  } else {
    yield* chunks;
  }
}
