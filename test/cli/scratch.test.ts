import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FolderScratch } from '../../src/cli/scratch.ts';
import { folderWith } from './folder.ts';

test('blocks come back as written, and the folder never holds a file to clean up', () => {
  const folder = folderWith();
  const scratch = new FolderScratch(folder);
  scratch.append('a/1', Uint8Array.of(9, 1, 2).subarray(1));
  scratch.append('b', Uint8Array.of(7));
  expect([...scratch.read('a/1')]).toEqual([Uint8Array.of(1, 2)]);
  scratch.append('a/1', Uint8Array.of(3));
  expect([...scratch.read('a/1')].map(({ buffer }) => [...new Uint8Array(buffer)])).toEqual([[1, 2], [3]]);
  expect(readdirSync(folder)).toEqual([]);
  expect([...scratch.read('c')]).toEqual([]);
  expect([...scratch.read('b')]).toEqual([Uint8Array.of(7)]);
});
