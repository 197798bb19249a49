import { expect, test } from 'vitest';
import { csvTable } from '../../src/corpus/export/csv.ts';
import { readLink, writeLink } from '../../src/ui/lab/link.ts';
import {
  decimal,
  flag,
  listOf,
  oneOf,
  readSettings,
  whole,
  writeSettings,
} from '../../src/ui/lab/settings.ts';

const TABLE = {
  depth: whole(4, 0, 20),
  share: decimal(0.1, 0, 1),
  lemmas: flag(true),
  kinds: listOf(oneOf(['a', 'b', 'c'], 'a'), ['a', 'b']),
};
const DEFAULTS = { depth: 4, share: 0.1, lemmas: true, kinds: ['a', 'b'] };

test('settings come back from a link as they were, and defaults are left out', () => {
  const settings = { depth: 0, share: 1e-7, lemmas: false, kinds: ['c', 'a'] };
  expect(readSettings(TABLE, writeSettings(TABLE, settings))).toEqual({ settings, refused: [] });
  expect(writeSettings(TABLE, DEFAULTS)).toEqual([]);
});

test.each([
  ['depth', '21'],
  ['depth', '1.5'],
  ['depth', ''],
  ['share', 'NaN'],
  ['share', ' '],
  ['lemmas', 'maybe'],
  ['kinds', 'a,z'],
  ['kinds', ''],
  ['constructor', '1'],
])('%s=%s is refused by name', (name, text) => {
  expect(readSettings(TABLE, [[name, text]])).toEqual({ settings: DEFAULTS, refused: [name] });
});

test('a value that the table does not allow is never written', () => {
  expect(writeSettings(TABLE, { ...DEFAULTS, kinds: ['my topic'], title: 'my title' })).toEqual([]);
});

test('a link keeps the settings of every panel, and drops what belongs to none', () => {
  const query = 'tab=rating&seed=7&inside.depth=2&rating.indexers=tfidf,svm';
  const link = readLink(`${query}&old.k=%E0%A4%A`);
  expect(link.refused).toEqual(['old.k']);
  expect(writeLink(link)).toBe(query);
});

test('a downloaded table has no formula, and its negative numbers stay numbers', () => {
  expect(csvTable([['=1+1', -0.5, undefined, 'a,"b"']])).toBe(`\uFEFF"'=1+1",-0.5,,"a,""b"""\r\n`);
});
