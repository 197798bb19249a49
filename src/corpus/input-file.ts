import { KeyleafError } from '../errors.ts';

export const GZIP_NAME = /\.gz(ip)?$/i;
const PACKED_NAME = /\.(gz|gzip|bz2|br)$/i;
const SMALL_BYTES = 1 << 18;

/** A named stream of bytes. A browser's `File` is one. */
export interface InputFile {
  /** Its extension names the format. It may be a path. */
  name: string;
  stream(): ReadableStream<Uint8Array>;
  /** The stream has already undone the compression that the name shows. */
  isUnpacked?: boolean;
  /** With both of these, a small file is read in one step, which is several times quicker. */
  size?: number;
  arrayBuffer?(): Promise<ArrayBuffer>;
}

/** Hidden files, and what macOS, Windows and Word leave beside a user's own. */
export function isSystemName(name: string): boolean {
  return /^(?:\.(?!\.?$)|~\$|(?:__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function pathParts(path: string): string[] {
  return path.split(/[/\\]/);
}

function isSmall({ name, size = Infinity }: InputFile): boolean {
  return size <= SMALL_BYTES && !PACKED_NAME.test(name);
}

/** The extension that names the format, in lower case: `jsonl` for `News.JSONL.gz`. Empty when there is none. */
export function extensionOf(name: string): string {
  // Wikimedia names the parts of a dump like `articles1.xml-p1p41242.bz2`.
  const bare = name.toLowerCase().replace(/(-p\d+p\d+)?(\.(gz|gzip|bz2|br))?$/, '');
  return /\.([^./\\]+)$/.exec(bare)?.[1] ?? '';
}

/** The file's bytes, with gzip undone. */
export async function* readBytes(file: InputFile): AsyncGenerator<Uint8Array> {
  try {
    if (file.arrayBuffer && isSmall(file)) yield new Uint8Array(await file.arrayBuffer());
    else yield* streamBytes(file);
  } catch (cause) {
    if (cause instanceof KeyleafError) throw cause;
    const reason = (cause as Error).message;
    throw new KeyleafError(`${file.name} is damaged, cut short or cannot be read (${reason}).`, { cause });
  }
}

async function* streamBytes(file: InputFile): AsyncGenerator<Uint8Array> {
  const isPacked = PACKED_NAME.test(file.name) && !file.isUnpacked;
  if (isPacked && !GZIP_NAME.test(file.name)) {
    throw new KeyleafError(`${file.name} must be unpacked first, or given to the command line by itself.`);
  }
  const stream = file.stream() as ReadableStream<Uint8Array<ArrayBuffer>>;
  // Safari cannot iterate over a stream.
  const reader = (isPacked ? stream.pipeThrough(new DecompressionStream('gzip')) : stream).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** For formats that cannot be read as a stream. */
export async function readAllBytes(file: InputFile, maxMegabytes: number): Promise<Uint8Array> {
  const assertSize = (size = 0): void => {
    if (size > maxMegabytes * 1e6)
      throw new KeyleafError(`${file.name} is larger than ${maxMegabytes} MB. Split it.`);
  };
  assertSize(file.size);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(file)) {
    size += chunk.length;
    assertSize(size);
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(size);
  for (let chunk = chunks.pop(); chunk; chunk = chunks.pop()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}
