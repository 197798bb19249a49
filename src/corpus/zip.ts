import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
import crc32 from 'crc-32';
import { inflateSync } from 'fflate';
import { KeyleafError } from '../errors.ts';
import type { InputFile } from './input-file.ts';

/** Nothing is ever written under an entry's name, so any name will do. */
const OPTIONS = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const;
const [STORED, DEFLATED] = [0, 8];
const LOCAL_HEADER_BYTES = 30;
const MAX_FILES = 500_000;

/** The files in a zip, named `name/path`. Each is unpacked only when it is read, and never beyond its `size`. */
export async function listZip(bytes: Uint8Array, name: string): Promise<(InputFile & { size: number })[]> {
  const files = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
      if (!entry.directory) files.push(toInputFile(entry, bytes, name));
      if (files.length > MAX_FILES) break;
    }
  } catch (cause) {
    throw new KeyleafError(`${name} is damaged or cut short (${(cause as Error).message}).`, { cause });
  }
  if (files.length <= MAX_FILES) return files;
  throw new KeyleafError(`${name} holds more than ${MAX_FILES.toLocaleString('en')} files. Split it.`);
}

function toInputFile(entry: FileEntry, zip: Uint8Array, zipName: string): InputFile & { size: number } {
  // Windows may write backslashes, and macOS writes ü as two characters.
  const name = `${zipName}/${entry.filename.replaceAll('\\', '/').normalize()}`;
  const unlocked = (): FileEntry => {
    if (entry.encrypted) throw new KeyleafError(`${name} is locked with a password. Unpack the zip first.`);
    return entry;
  };
  return {
    name,
    size: entry.uncompressedSize,
    arrayBuffer: async () => unpackSmall(unlocked(), zip),
    stream() {
      let fail: (error: unknown) => void = () => {};
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
        start(controller) {
          fail = (error) => controller.error(error);
        },
      });
      // The checksum is known last, so the stream may end only after that.
      unlocked()
        .getData(writable, { preventClose: true })
        .then(() => writable.close())
        .catch(fail);
      return readable;
    },
  };
}

/** Setting up streams for each of thousands of small files takes far longer than unpacking them. */
async function unpackSmall(entry: FileEntry, zip: Uint8Array): Promise<ArrayBuffer> {
  const { offset, compressionMethod, compressedSize, uncompressedSize } = entry;
  const isPlain = [STORED, DEFLATED].includes(compressionMethod) && compressedSize <= uncompressedSize + 1000;
  if (!isPlain) return entry.arrayBuffer();
  const header = new DataView(zip.buffer, zip.byteOffset + offset, LOCAL_HEADER_BYTES);
  const start = offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = zip.subarray(start, start + compressedSize);
  const out = new Uint8Array(uncompressedSize);
  const bytes =
    compressionMethod === STORED || out.length === 0
      ? packed.subarray(0, out.length)
      : inflateSync(packed, { out });
  if (crc32.buf(bytes) >>> 0 !== entry.signature) throw new Error('wrong checksum');
  return new Uint8Array(bytes).buffer;
}
