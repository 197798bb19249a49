import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scratch } from '../wikipedia/build/scratch.ts';
import { explainSystemError } from './system-errors.ts';

interface ScratchFile {
  descriptor: number;
  blockSizes: number[];
}

/**
 * Scratch space in a folder. Each file is deleted as soon as it is open, so the system frees its space however the
 * process ends. A handler for Ctrl-C could not do that: it would wait for the builder's long synchronous steps.
 */
export class FolderScratch implements Scratch {
  readonly #folder: string;
  readonly #files = new Map<string, ScratchFile>();

  constructor(folder: string = tmpdir()) {
    this.#folder = folder;
    this.#explained(() => mkdirSync(folder, { recursive: true }));
  }

  append(name: string, block: Uint8Array): void {
    this.#explained(() => {
      const file = this.#files.get(name) ?? this.#create(name);
      appendFileSync(file.descriptor, block);
      file.blockSizes.push(block.length);
    });
  }

  *read(name: string): Generator<Uint8Array> {
    const file = this.#files.get(name);
    if (!file) return;
    let position = 0;
    for (const size of file.blockSizes) {
      const block = new Uint8Array(size);
      position += readSync(file.descriptor, block, 0, size, position);
      yield block;
    }
  }

  #create(name: string): ScratchFile {
    const path = join(this.#folder, `keyleaf-${randomUUID()}`);
    const file = { descriptor: openSync(path, 'wx+', 0o600), blockSizes: [] };
    unlinkSync(path);
    this.#files.set(name, file);
    return file;
  }

  #explained(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw explainSystemError(
        error,
        `use ${this.#folder} as scratch space (--scratch names another folder)`,
      );
    }
  }
}
