import { createReadStream, readFileSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ReadableStream } from 'node:stream/web';
import { extensionOf, type InputFile, isSystemName } from '../corpus/input-file.ts';
import { type FileKind, findFormat, NotDocuments, requireFormat } from '../corpus/read.ts';
import { KeyleafError } from '../errors.ts';
import { decompress } from './decompress.ts';
import { explainSystemError } from './system-errors.ts';

const STANDARD_INPUT = '-';

export interface DiskFile extends InputFile {
  /** Bytes on disk, and how many of them have been read. */
  size: number;
  bytesRead: number;
}

/**
 * Expands folders, in name order. Every path is checked here, so that a typing error shows before any work is done.
 * With `formats`, other files in folders are left out.
 */
export async function listFiles(
  paths: string[],
  formats?: FileKind[],
  onLeftOut?: (path: string) => void,
): Promise<DiskFile[]> {
  const files: DiskFile[] = [];
  const visitedFolders = new Set<string>();

  async function visit(path: string, named: boolean): Promise<void> {
    const stats = await stat(path, { bigint: true }).catch((error) => {
      if (named) throw explainSystemError(error, `read ${path}`);
    });
    if (stats?.isDirectory()) {
      // A link may lead back to a folder above it.
      const identity = `${stats.dev}:${stats.ino}`;
      if (visitedFolders.has(identity)) return;
      visitedFolders.add(identity);
      const names = await readdir(path).catch((error) => {
        const failure = explainSystemError(error, `read ${path}`);
        if (named || formats) throw failure;
        files.push(unreadableFile(path, failure));
        return [];
      });
      for (const name of names.sort()) if (!isSystemName(name)) await visit(join(path, name), false);
    } else if (!named && formats && !(stats?.isFile() && extensionOf(path) && findFormat(path, formats))) {
      onLeftOut?.(path);
    } else if (stats && (named || stats.isFile())) {
      if (formats) requireFormat(path, formats);
      const file = diskFile(path, Number(stats.size), () => createReadStream(path));
      if (stats.isFile()) file.arrayBuffer = async () => readSmallFile(path);
      files.push(file);
    } else {
      files.push(unreadableFile(path, new NotDocuments(`${path} is a broken link or not an ordinary file.`)));
    }
  }

  for (const path of new Set(paths)) {
    if (path !== STANDARD_INPUT) await visit(path, true);
    else files.push(diskFile(path, 0, () => process.stdin));
  }
  if (files.length === 0) throw new KeyleafError(`There are no readable files in ${paths.join(', ')}.`);
  return files;
}

/** Node's thread pool takes several times as long for this. */
function readSmallFile(path: string): ArrayBuffer {
  try {
    return new Uint8Array(readFileSync(path)).buffer;
  } catch (error) {
    throw explainSystemError(error, `read ${path}`);
  }
}

/** Is reported in its turn, like any other bad file. */
function unreadableFile(name: string, failure: unknown): DiskFile {
  const stream = (): never => {
    throw failure;
  };
  return { name, size: 0, bytesRead: 0, stream };
}

function diskFile(name: string, size: number, open: () => AsyncIterable<Uint8Array>): DiskFile {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of open()) {
        file.bytesRead += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw explainSystemError(error, `read ${name}`);
    }
  }
  const stream = () => ReadableStream.from(decompress(name, chunks())) as ReturnType<InputFile['stream']>;
  const file: DiskFile = { name, size, bytesRead: 0, stream, isUnpacked: true };
  return file;
}
