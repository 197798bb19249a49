import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
import { KeyleafError } from '../errors.ts';
import type { InputFile } from './input-file.ts';

/** Nothing is ever written under an entry's name, so any name will do. */
const OPTIONS = { useWebWorkers: false, checkSignature: true, filenameValidation: 'tolerant' } as const;
const MAX_FILES = 500_000;

/** The files in a zip, named `name/path`. Each is unpacked only when it is read, and never beyond its `size`. */
export async function listZip(bytes: Uint8Array, name: string): Promise<(InputFile & { size: number })[]> {
  const files = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
      if (!entry.directory) files.push(toInputFile(entry, name));
      if (files.length > MAX_FILES) break;
    }
  } catch (cause) {
    throw new KeyleafError(`${name} is damaged or cut short (${(cause as Error).message}).`, { cause });
  }
  if (files.length <= MAX_FILES) return files;
  throw new KeyleafError(`${name} holds more than ${MAX_FILES.toLocaleString('en')} files. Split it.`);
}

function toInputFile(entry: FileEntry, zipName: string): InputFile & { size: number } {
  // Windows may write backslashes, and macOS writes ü as two characters.
  const name = `${zipName}/${entry.filename.replaceAll('\\', '/').normalize()}`;
  const unlocked = (): FileEntry => {
    if (entry.encrypted) throw new KeyleafError(`${name} is locked with a password. Unpack the zip first.`);
    return entry;
  };
  return {
    name,
    size: entry.uncompressedSize,
    arrayBuffer: async () => unlocked().arrayBuffer(),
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
