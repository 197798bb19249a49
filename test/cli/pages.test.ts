import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readPages } from '../../src/cli/pages.ts';
import { collect, jsonLines } from '../corpus/memory-file.ts';
import { folderWith } from './folder.ts';

const XML = readFileSync('test/fixtures/dump/moor.xml');
const BZIP2 = readFileSync('test/fixtures/dump/moor-multistream.xml-p1p4.bz2');
const PAGES = [
  { title: 'Hochmoor', text: 'Im Hochmoor wachsen [[Torfmoos|Torfmoose]].', categories: ['Moortyp'] },
  { title: 'Regenmoor', redirect: 'Hochmoor' },
  { title: 'Category:Moortyp', categories: ['Gewässer'] },
];
const BROTLI = brotliCompressSync(jsonLines(PAGES));

const read = (files) => collect(readPages([folderWith(files)]));

test('dumps and page files, in each kind of compression, give the same pages', async () => {
  const pages = await read({
    'a.xml': XML,
    'b.xml-p1p4.bz2': BZIP2,
    'c.jsonl.br': BROTLI,
    'd.xml.gz': gzipSync(XML),
    'index.txt': '1',
  });
  expect(pages).toEqual([...PAGES, ...PAGES, ...PAGES, ...PAGES]);
});

test.each([
  ['a.xml', XML.subarray(0, -40), 'a.xml is cut short or is not well-formed XML, at line'],
  ['a.xml', '<html></html>', 'a.xml is not a MediaWiki dump'],
  ['a.xml.bz2', BZIP2.subarray(0, -40), 'a.xml.bz2 is damaged, cut short'],
  ['a.xml.bz2', Buffer.from(BZIP2).fill(7, 400, 402), 'a.xml.bz2 is damaged, cut short'],
  ['a.xml.bz2', XML, 'a.xml.bz2 is damaged, cut short'],
  ['a.xml.gz', gzipSync(XML).subarray(0, -6), 'a.xml.gz is damaged, cut short'],
  ['a.jsonl.br', BROTLI.subarray(0, -9), 'a.jsonl.br is damaged, cut short'],
])('a bad %s is refused (%#)', async (name, content, message) => {
  await expect(read({ [name]: content })).rejects.toThrow(message);
});
