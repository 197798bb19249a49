import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../../src/corpus/read.ts';
import { selectSplit } from '../../src/corpus/split.ts';
import { collect, jsonLines, memoryFile } from './memory-file.ts';

const read = (...file) => collect(readDocuments(memoryFile(...file)));
const GERMAN = 'Die „Mühle“ am Fluss kostet 40 € – größer wird sie nicht.\nSchön.';

describe('plain text', () => {
  test("a browser's File is one document", async () => {
    expect(await collect(readDocuments(new File(['Peat\r\nbogs'], 'Notes.TXT')))).toEqual([
      { id: 'Notes.TXT', title: '', text: 'Peat\nbogs', topics: [] },
    ]);
  });

  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
    ['windows-1252', false],
  ])('%s (BOM: %s) is read alike in chunks of any size', async (encoding, addBOM) => {
    for (const chunkSize of [3, 7, 1000]) {
      const [{ text }] = await read('a.txt', iconv.encode(GERMAN, encoding, { addBOM }), chunkSize);
      expect(text).toBe(GERMAN);
    }
  });

  test.each(['utf-8', 'windows-1252'])('%s is recognised after a long ASCII start', async (encoding) => {
    const written = `\x03${'plain words '.repeat(50_000)}${GERMAN}`;
    expect((await read('a.txt', iconv.encode(written, encoding)))[0].text).toBe(written);
  });

  test('a change of encoding, binary data and other formats are refused', async () => {
    const mixed = Buffer.concat([Buffer.from(GERMAN.repeat(5000)), iconv.encode(GERMAN, 'windows-1252')]);
    await expect(read('a.txt', mixed)).rejects.toThrow('a.txt is not utf-8 throughout');
    await expect(read('a.txt', gzipSync(GERMAN.repeat(9) + [...Array(999).keys()]))).rejects.toThrow(
      'a.txt is not text',
    );
    await expect(read('a.exe', 'peat')).rejects.toThrow('a.exe is not a kind of file');
  });
});

describe('JSON Lines', () => {
  test('any text survives gzip and any chunk size', async () => {
    const texts = fc.array(fc.string({ unit: 'grapheme' }), { maxLength: 5 });
    const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 64 }), async (written, chunkSize) => {
      const lines = jsonLines(written.map((text) => ({ text })));
      expect((await read('a.jsonl', lines, chunkSize)).map(({ text }) => text)).toEqual(written);
      expect((await read('a.jsonl.gz', gzipSync(lines), chunkSize)).map(({ text }) => text)).toEqual(written);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('letter case, nulls, blank lines, CRLF and untidy topics make no difference', async () => {
    const lines = '{"ID":7,"Text":"a","title":null,"Topics":[" peat","peat",""]}\r\n\r\n{"text":"b"}';
    expect(await read('a.jsonl', lines)).toEqual([
      { id: '7', title: '', text: 'a', topics: ['peat'] },
      { id: 'a.jsonl:3', title: '', text: 'b', topics: [] },
    ]);
  });

  test.each([
    ['{"text": "cut', 'a.jsonl, line 3 is not valid JSON'],
    ['["a"]', 'a.jsonl, line 3 is not an object'],
    ['{"body":"a"}', 'a.jsonl, line 3: the field "text" is missing'],
    ['{"text":"a","topics":[["x"]]}', 'the field "topics" must be a list of strings'],
    ['{"text":"a","id":12345678901234567890}', 'the field "id" is too large'],
  ])('%s is refused by line', async (line, message) => {
    await expect(read('a.jsonl', `{"text":"a"}\n\n${line}\n`)).rejects.toThrow(message);
  });

  test('a cut gzip file is refused', async () => {
    const cut = gzipSync(jsonLines([{ text: 'a' }])).subarray(0, -6);
    await expect(read('a.jsonl.gz', cut)).rejects.toThrow('a.jsonl.gz is damaged, cut short');
  });

  test('a split is selected, and an unknown one names those that exist', async () => {
    const documents = [{ id: 'a', split: 'Train' }, { id: 'b', split: 'test' }, { id: 'c' }];
    expect(await collect(selectSplit(documents, 'train'))).toEqual([documents[0]]);
    await expect(collect(selectSplit(documents, 'dev'))).rejects.toThrow('These are there: Train, test.');
  });
});
