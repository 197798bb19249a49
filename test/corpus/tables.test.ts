import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { groupTables } from '../../src/corpus/tables/groups.ts';
import { previewTable, readTable } from '../../src/corpus/tables/table.ts';
import { collect, jsonLines, memoryFile } from './memory-file.ts';
import { workbook } from './workbook.ts';

const read = (name, content, layout?) => collect(readTable(memoryFile(name, content), layout));

const DOCUMENTS = [
  { id: 'a', title: 'Moore', text: 'Sie speichern Wasser, Torf; mehr.', topics: ['Moor', 'Klima'] },
  { id: 'b', title: 'Mühle', text: 'Die "Mühle" mahlt.\nSie ist größer.', topics: ['Mühle'] },
];
const ROWS = [
  ['id', 'title', 'text', 'topics'],
  ...DOCUMENTS.map(({ id, title, text, topics }) => [id, title, text, topics.join('; ')]),
];
const table = (rows, delimiter = ',') =>
  rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter)}\n`).join('');
const GERMAN = [[' ID ', 'ÜBERSCHRIFT', 'Inhalt', 'Schlagwörter'], ...ROWS.slice(1)];
const UNTIDY = [
  ['Title:', 'Export, March', '', ''],
  [],
  ROWS[0],
  ROWS[1],
  ['', '', '', ''],
  ROWS[0],
  ROWS[2],
];

test.each([
  ['clean', 'a.csv', table(ROWS)],
  ['semicolons, German names, Windows-1252', 'a.CSV', iconv.encode(table(GERMAN, ';'), 'windows-1252')],
  [
    'tabs, CRLF, UTF-16',
    'a.csv',
    iconv.encode(table(ROWS, '\t').replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
  ],
  ['a sep line', 'a.csv', `sep=;\n${table(ROWS, ';')}`],
  ['a title, empty rows, a repeated header', 'a.tsv', table(UNTIDY, '\t')],
  [
    'a workbook',
    'a.xlsx',
    workbook({ Notes: [['Read me']], One: UNTIDY.slice(0, 4), Two: [ROWS[0], ROWS[2]] }),
  ],
  ['a list', 'a.json', JSON.stringify(DOCUMENTS, null, 2)],
  ['a list in an object', 'a.json', JSON.stringify({ title: 'Export', data: DOCUMENTS })],
  [
    'objects by id',
    'a.json',
    JSON.stringify(Object.fromEntries(DOCUMENTS.map(({ id, ...rest }) => [id, rest]))),
  ],
  [
    "pandas' columns",
    'a.json',
    JSON.stringify(
      Object.fromEntries(ROWS[0].map((name) => [name, { ...DOCUMENTS.map((row) => row[name]) }])),
    ),
  ],
  ['JSON Lines', 'a.json', jsonLines(DOCUMENTS)],
  [
    'other names',
    'a.jsonl',
    jsonLines(ROWS.slice(1).map(([id, Headline, Body, Tags]) => ({ id, Headline, Body, Tags }))),
  ],
  [
    "Annif's objects",
    'a.jsonl',
    jsonLines(
      DOCUMENTS.map(({ id, title, text, topics }) => ({
        document_id: id,
        text,
        metadata: { title },
        subjects: topics.map((label) => ({ label })),
      })),
    ),
  ],
])('%s in %s gives the same documents', async (_, name, content) => {
  expect(await read(name, content)).toEqual(DOCUMENTS);
});

describe('guessing', () => {
  test.each([
    ['keywords', 'peat, raised bog', ['peat', 'raised bog']],
    ['keywords', 'peat|bogs, raised', ['peat', 'bogs, raised']],
    ['keywords', 'peat\nbog', ['peat', 'bog']],
    ['keywords', `['peat', "miller's, the"]`, ['peat', "miller's, the"]],
    ['category', 'Arts, Culture', ['Arts, Culture']],
    ['subject_uris', '<http://x.org/1> http://x.org/2', ['http://x.org/1', 'http://x.org/2']],
    ['topics', '<http://x.org/1>; <http://x.org/2>', ['http://x.org/1', 'http://x.org/2']],
  ])('the column %s with %j', async (column, cell, topics) => {
    expect(
      (
        await read(
          'a.csv',
          table([
            ['text', column],
            ['Bogs are wet.', cell],
          ]),
        )
      )[0].topics,
    ).toEqual(topics);
  });

  test("Annif's TSV has no header and no quoting", async () => {
    const documents = await read(
      'a.tsv',
      'Report\t\n"Bogs are wet\t<urn:x:1> <urn:x:2>\nMills, 12"\t<urn:x:3>\n',
    );
    expect(documents.map(({ text, topics }) => [text, topics])).toEqual([
      ['"Bogs are wet', ['urn:x:1', 'urn:x:2']],
      ['Mills, 12"', ['urn:x:3']],
    ]);
  });

  test("in Annif's objects the URI is the topic", async () => {
    const [document] = await read('a.json', '{"text":"Bogs","subjects":[{"uri":"urn:x:1","label":"bog"}]}');
    expect(document).toMatchObject({ topics: ['urn:x:1'], topicLabels: { 'urn:x:1': 'bog' } });
  });

  test('unknown names, or none, go by content', async () => {
    const body = 'nature,Bogs store a lot of water and carbon.\ncraft,Mills grind the corn of the valley.\n';
    for (const header of ['', 'kind,story\n']) {
      const documents = await read('a.csv', header + body);
      expect(documents.map(({ id, topics }) => [id, topics])).toEqual([
        ['a.csv:1', ['nature']],
        ['a.csv:2', ['craft']],
      ]);
    }
  });

  test('a layout overrides the guess', async () => {
    const layout = { headerRow: 1, text: ['Title', 'id'], topics: ['topics'], separator: '' };
    expect((await read('a.csv', table(ROWS), layout))[0]).toEqual({
      id: 'a.csv:1',
      title: '',
      text: 'Moore\n\na',
      topics: ['Moor; Klima'],
    });
    const preview = await previewTable(memoryFile('a.csv', table(ROWS)), { ...layout, text: ['body'] });
    expect(preview).toMatchObject({ columns: ROWS[0], rows: ROWS.slice(1), documents: [] });
    expect(preview.problem).toContain('has no column "body"');
  });

  test('tables with the same columns are one group, and vocabularies are in none', async () => {
    const files = {
      'a.csv': table(ROWS),
      'b.csv': table(GERMAN),
      'c.tsv': table(ROWS, '\t'),
      'v.tsv': '<urn:x:1>\tpeat moss\n',
    };
    const groups = await groupTables(
      Object.entries(files).map(([name, content]) => memoryFile(name, content)),
      () => {},
    );
    expect(groups.map(({ paths }) => paths)).toEqual([['a.csv', 'c.tsv'], ['b.csv']]);
  });
});

test('rows survive the ends of batches', async () => {
  const texts = Array.from(
    { length: 3000 },
    (_, row) => `"${row}",\n${'peat '.repeat(row === 9 ? 200_000 : row % 90)}.`,
  );
  const content = table([['text'], ...texts.map((text) => [text])]).replaceAll('\n', '\r\n');
  expect((await read('a.csv', content)).map(({ text }) => text)).toEqual(texts);
});

test.each([
  ['a.csv', 'text,topics\nBogs,peat\n"Mills,corn\n', 'a.csv, row 3 has an unmatched quotation mark'],
  ['a.csv', 'text,topics\nBogs,peat\nMills, old,corn\n', 'a.csv, row 3 has more cells'],
  ['a.csv', 'id,year\n1,1990\n', 'a.csv has no column of text'],
  ['a.csv', 'uri,label_en\nurn:x:1,raised bog\n', 'a.csv is a vocabulary'],
  ['a.tsv', 'urn:x:1\tbog\t1.2\nurn:x:2\tfen\nurn:x:3\tpeat\n', 'a.tsv is a vocabulary'],
  ['a.json', '[{"text": "cut', 'a.json is not valid JSON'],
  ['a.xlsx', 'text', 'a.xlsx is damaged'],
  ['a.xlsx', zipSync({ 'a.txt': strToU8('peat') }), 'not an Excel workbook'],
  ['a.xlsx', workbook({ One: ROWS, Two: GERMAN }), 'under different headers'],
])('a bad %s names its fault (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('short texts beside their addresses are documents, not a vocabulary', async () => {
  const documents = await read('a.csv', 'url,text\nhttp://example.org/1,Bogs store water.\n');
  expect(documents.map(({ text }) => text)).toEqual(['Bogs store water.']);
});
