import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { KeyleafError } from '../errors.ts';
import { explainSystemError } from './system-errors.ts';

export function readWholeFile(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => {
    throw explainSystemError(error, `read ${path}`);
  });
}

/** Checks, before the long work starts, that its result can be written and will replace none of its inputs. */
export function prepareOutput(path: string, inputs: { name: string }[]): void {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.accessSync(dirname(followLinks(path)), fs.constants.W_OK);
    if (!fs.statSync(path, { throwIfNoEntry: false })) return;
    if (!fs.statSync(path).isFile())
      throw new KeyleafError(`Cannot write ${path}: it is not an ordinary file.`);
    const target = followLinks(path);
    if (inputs.some(({ name }) => followLinks(name) === target)) {
      throw new KeyleafError(`${path} is one of the inputs. Choose another --out.`);
    }
  } catch (error) {
    throw explainSystemError(error, `write ${path}`);
  }
}

/** No file is replaced until all of them are safely on disk. */
export function writeAtomically(files: { path: string; bytes: Uint8Array }[]): void {
  const drafts = files.map(({ path, bytes }) => {
    const target = followLinks(path);
    return { target, bytes, draft: join(dirname(target), `.keyleaf-${randomUUID()}`) };
  });
  try {
    for (const { target, bytes, draft } of drafts) {
      const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
      fs.writeFileSync(draft, bytes, { mode, flush: true });
    }
    for (const { target, draft } of drafts) fs.renameSync(draft, target);
  } catch (error) {
    throw explainSystemError(error, `write ${files.map(({ path }) => path).join(', ')}`);
  } finally {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
  }
}

function followLinks(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync.native(path) : path;
}
