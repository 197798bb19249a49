import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCollection } from '../../src/corpus/collection.ts';
import { EXPORT_FORMATS, exportDocuments } from '../../src/corpus/export/formats.ts';
import { readTable } from '../../src/corpus/tables/table.ts';
import { collect, memoryFile } from './memory-file.ts';

const write = async (format, documents) => Buffer.concat(await collect(exportDocuments(format, documents)));
const exported = async (format, documents) =>
  memoryFile(EXPORT_FORMATS[format].fileName, await write(format, documents));
const labelled = (documents) =>
  documents.map((one) => ({ ...one, topics: one.topics.map(({ label }) => label) }));

const PEAT = { label: 'Peat, raised', uri: 'http://example.org/peat', score: 0.5 };
const DOCUMENTS = [
  { id: 'bogs/a.pdf', title: 'Bogs', text: 'They are wet.', topics: [PEAT, { label: 'Mühle: alt' }] },
  { id: 'b', title: '', text: 'Nothing fits.', topics: [] },
];

test.each(['csv', 'csv-semicolons', 'jsonl'])('%s reads back to the same documents', async (format) => {
  const unit = fc.constantFrom(...`aü🌊 ,;|"'=+-@[]\t\n`, '<urn:x:1>');
  const text = fc
    .string({ unit, maxLength: 8 })
    .map((written) => written.trim())
    .filter(Boolean);
  const topics = fc.uniqueArray(text, { maxLength: 3 }).map((labels) => labels.map((label) => ({ label })));
  const documents = fc.array(fc.record({ id: text, title: text, text, topics }), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(documents, async (written) => {
    expect(await collect(readTable(await exported(format, written)))).toEqual(labelled(written));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('CSV has a byte order mark, no formulas, and no cell too long for Excel', async () => {
  const documents = [
    {
      id: '-1',
      title: '=1+1',
      text: `a;=1+1\n- item ${'a🌊 '.repeat(20_000)}.`,
      topics: [{ label: '@home' }],
    },
  ];
  const csv = (await write('csv', documents)).toString();
  expect(csv).toMatch(/^\uFEFF"id",.*\r\n"'-1","'=1\+1","'@home","","","a;'=1\+1\n- item/);
  expect(
    Math.max(
      ...Papa.parse(csv)
        .data.flat()
        .map((cell) => cell.length),
    ),
  ).toBeLessThan(32_768);
  expect(await collect(readTable(memoryFile('a.csv', csv)))).toEqual(labelled(documents));
});

test("Annif's files have URIs", async () => {
  const files = unzipSync(await write('annif', DOCUMENTS));
  expect(strFromU8(files['bogs_a.tsv'])).toBe('<http://example.org/peat>\tPeat, raised\nMühle: alt\n');
});

test.each([
  ['maui', PEAT.label],
  ['annif', PEAT.uri],
])("%s's zip reads back to the same texts and topics", async (format, peat) => {
  const documents = await collect(readCollection([await exported(format, DOCUMENTS)]));
  expect(documents.map(({ text, topics }) => [text, topics]).sort()).toEqual([
    ['Bogs\n\nThey are wet.', [peat, 'Mühle: alt']],
    ['Nothing fits.', []],
  ]);
});

test('names in a zip are safe and unique', async () => {
  const ids = ['../up', 'a', 'A.txt', 'a-2', 'CON', '', 'x'.repeat(300)];
  const files = unzipSync(
    await write(
      'maui',
      ids.map((id) => ({ ...DOCUMENTS[1], id })),
    ),
  );
  expect(Object.keys(files).filter((name) => name.endsWith('.key'))).toEqual(
    ['up', 'a', 'A-2', 'a-2-2', 'CON_', 'document', 'x'.repeat(58)].map((name) => `${name}.key`),
  );
});
