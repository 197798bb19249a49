import * as v from 'valibot';
import { expect, test } from 'vitest';
import { KeyleafError } from '../../src/errors.ts';
import { gzip } from '../../src/gzip.ts';
import { createModel, decodeGzippedJson, decodeModel, encodeModel } from '../../src/indexers/model.ts';

const tree = [
  { rows: 4, positives: 2, split: { column: 0, atLeast: 1, no: 1, yes: 2 } },
  { rows: 2, positives: 0 },
  { rows: 2, positives: 2 },
];
const model = createModel('trees', { words: ['__proto__'], topics: [{ label: '__proto__', tree }] });

test('a model survives saving', async () => {
  expect(await decodeModel(await encodeModel(model))).toEqual(model);
});

test('keys that objects treat specially survive', async () => {
  const json = '{"__proto__":1,"constructor":2}';
  const value = await decodeGzippedJson(await gzip(json), v.record(v.string(), v.number()), 'The file');
  expect(JSON.stringify(value)).toBe(json);
});

test('a file that is cut or changed anywhere past its gzip header is refused, or reads the same', async () => {
  const bytes = await encodeModel(model);
  for (let at = 10; at < bytes.length; at += 3) {
    await expect(decodeModel(bytes.slice(0, at))).rejects.toThrow('damaged');
    const changed = await decodeModel(bytes.with(at, bytes[at] ^ 1)).catch((error) => error);
    if (!(changed instanceof KeyleafError)) expect(changed).toEqual(model);
  }
});

test.each([
  [{ format: 'other' }, 'not a Keyleaf model'],
  [{ version: 2 }, 'made by a newer Keyleaf'],
  [{ indexer: 'constructor' }, 'the indexer "constructor"'],
  [{ data: { ...model.data, words: [7] } }, 'damaged at "words.0"'],
  [{ data: { ...model.data, words: [] } }, 'damaged'],
])('a model with %j is refused', async (changes, message) => {
  await expect(decodeModel(await encodeModel({ ...model, ...changes }))).rejects.toThrow(message);
});

test.each(['', 'Dear reader'])('the text %j is not a model', async (text) => {
  await expect(decodeModel(new TextEncoder().encode(text))).rejects.toThrow('not a Keyleaf model');
});
