import { KeyleafError } from '../errors.ts';

export const GZIP_NAME = /\.gz(ip)?$/i;

/** A named stream of bytes. A browser's `File` is one. */
export interface InputFile {
  /** Its extension names the format. It may be a path. */
  name: string;
  stream(): ReadableStream<Uint8Array>;
  /** The stream has already undone the compression that the name shows. */
  isUnpacked?: boolean;
}

/** The extension that names the format, in lower case: `jsonl` for `News.JSONL.gz`. Empty when there is none. */
export function extensionOf(name: string): string {
  // Wikimedia names the parts of a dump like `articles1.xml-p1p41242.bz2`.
  const bare = name.toLowerCase().replace(/(-p\d+p\d+)?(\.(gz|gzip|bz2|br))?$/, '');
  return /\.([^./\\]+)$/.exec(bare)?.[1] ?? '';
}

/** The file's bytes, with gzip undone. */
export async function* readBytes(file: InputFile): AsyncGenerator<Uint8Array> {
  const stream = file.stream() as ReadableStream<Uint8Array<ArrayBuffer>>;
  const isPacked = GZIP_NAME.test(file.name) && !file.isUnpacked;
  const unpacked = isPacked ? stream.pipeThrough(new DecompressionStream('gzip')) : stream;
  // Safari cannot iterate over a stream.
  const reader = unpacked.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    if (cause instanceof KeyleafError) throw cause;
    const reason = (cause as Error).message;
    throw new KeyleafError(`${file.name} is damaged, cut short or cannot be read (${reason}).`, { cause });
  } finally {
    reader.cancel().catch(() => {});
  }
}
