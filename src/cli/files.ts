import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ReadableStream } from 'node:stream/web';
import { extensionOf, type InputFile } from '../corpus/input-file.ts';
import { type FileKind, findFormat, requireFormat } from '../corpus/read.ts';
import { KeyleafError } from '../errors.ts';
import { decompress } from './decompress.ts';
import { explainSystemError } from './system-errors.ts';

const STANDARD_INPUT = '-';

export interface DiskFile extends InputFile {
  /** Bytes on disk, and how many of them have been read. */
  size: number;
  bytesRead: number;
}

export interface FileList {
  files: DiskFile[];
  /** Files in folders that no reader takes. */
  skipped: string[];
}

/** Expands folders, in name order. Every path is checked here, so that a typing error shows before any work is done. */
export async function listFiles(paths: string[], formats: FileKind[]): Promise<FileList> {
  const list: FileList = { files: [], skipped: [] };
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
        throw explainSystemError(error, `read ${path}`);
      });
      for (const name of names.sort()) if (!name.startsWith('.')) await visit(join(path, name), false);
    } else if (stats && (named || (stats.isFile() && extensionOf(path) && findFormat(path, formats)))) {
      requireFormat(path, formats);
      list.files.push(diskFile(path, Number(stats.size), () => createReadStream(path)));
    } else {
      list.skipped.push(path);
    }
  }

  for (const path of new Set(paths)) {
    if (path !== STANDARD_INPUT) await visit(path, true);
    else list.files.push(diskFile(path, 0, () => process.stdin));
  }
  if (list.files.length === 0) throw new KeyleafError(`There are no readable files in ${paths.join(', ')}.`);
  return list;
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
