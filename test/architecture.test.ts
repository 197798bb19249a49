import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const PORTABLE = ['text', 'learn', 'corpus', 'wikipedia', 'vocabulary', 'indexers', 'evaluation'];
const SHARED = ['errors.ts', 'progress.ts', 'gzip.ts'];
/** Each may import only from itself and those before it. */
const LAYERS = [...SHARED, ...PORTABLE, 'storage', 'workers', 'ui', 'cli', 'index.ts', 'node.ts'];
const SPECIFIER = /\b(?:from |import |import\()\s*['`]([^'`\s]+)['`]/g;

const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'));
const imports = files.flatMap((file) =>
  Array.from(readFileSync(`src/${file}`, 'utf8').matchAll(SPECIFIER), ([, target]) => ({ file, target })),
);

test('every source file has its place among the layers', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports point one way', () => {
  const own = imports.filter(({ target }) => target.startsWith('.'));
  expect(own.length).toBeGreaterThan(files.length);
  const wrong = own.filter(({ file, target }) => layerOf(posix.join(file, '..', target)) > layerOf(file));
  expect(wrong).toEqual([]);
});

test("only the command line imports Node's modules", () => {
  expect(imports.filter(({ file, target }) => isBuiltin(target) && !file.startsWith('cli/'))).toEqual([]);
});
