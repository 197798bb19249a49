import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readCollection } from '../../src/corpus/collection.ts';
import { ballotsOf } from '../../src/corpus/document.ts';
import { collect, jsonLines, memoryFile } from './memory-file.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/documents/${name}`, import.meta.url));
const filesOf = (files) => Object.entries(files).map(([name, content]) => memoryFile(name, content));
const zip = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), {
      level,
    }),
  );

async function read(files, options = {}) {
  const skipped = [];
  const onSkipped = (file) => skipped.push(file);
  const documents = await collect(readCollection(filesOf(files), { onSkipped, ...options }));
  const [ids, topics] = ['id', 'topics'].map((field) => documents.map((document) => document[field]));
  return { documents, ids, topics, skipped, reasons: skipped.map(({ reason }) => reason).join('\n') };
}

test('each file that is skipped has its reason, and the others load', async () => {
  const { ids, skipped } = await read({
    'scanned.pdf': fixture('scanned.pdf'),
    'locked.pdf': fixture('locked.pdf'),
    'terms.ttl': '',
    'terms.xml': '<?xml version="1.0"?><!-- <article> --><rdf:RDF/>',
    'terms.tsv': '<urn:x:1>\tpeat\n',
    'terms.csv': 'URI;label_en\nurn:x:1;peat\n',
    'lone.key': 'peat',
    'blank.txt': ' \n',
    'half.jsonl': `${'{"text":"Peat"}\n'.repeat(2000)}{`,
    '.DS_Store': '\0',
    'a.txt': 'Peat',
  });
  expect(ids.slice(-2)).toEqual(['half.jsonl:2000', 'a.txt']);
  expect(skipped.map(({ reason, failed }) => [reason, failed])).toEqual(
    [
      ['scanned.pdf has no text, so it is probably scanned', true],
      ['locked.pdf is locked with a password', true],
      ...Array(4).fill(['is a vocabulary', false]),
      ['no single document has its name', false],
      ['has no text', false],
      ['line 2001', true],
    ].map(([reason, failed]) => [expect.stringContaining(reason), failed]),
  );
  expect(skipped.at(-1).partly).toBe(true);
});

test('ids are unique', async () => {
  const lines = jsonLines(['1', '1 (2)', '1'].map((id) => ({ id, text: 'Peat' })));
  expect((await read({ 'a.jsonl': lines })).ids).toEqual(['1', '1 (2)', '1 (3)']);
});

test('a bad file is thrown when nobody listens, and a listener can stop the reading', async () => {
  await expect(collect(readCollection(filesOf({ 'a.pdf': 'x' })))).rejects.toThrow('a.pdf');
  const onProgress = ({ done }) => {
    if (done === 1) throw new Error('Cancelled');
  };
  await expect(read({ 'a.zip': zip({ 'a.txt': 'Peat' }) }, { onProgress })).rejects.toThrow('Cancelled');
});

describe('zips', () => {
  test('nest, hold gzip, and hide what systems add', async () => {
    const long = 'Peat '.repeat(100_000).trim();
    const inner = zip({ 'b.txt': long, 'b.key': 'bog' });
    const outer = zip({ 'x\\a.txt.gz': gzipSync('Moss'), 'y.zip': inner, '__MACOSX/x/._a.txt': '\0' });
    const { documents, skipped } = await read({ 'all.zip.gz': gzipSync(outer) });
    expect(documents).toMatchObject([
      { id: 'all.zip.gz/x/a.txt.gz', text: 'Moss' },
      { id: 'all.zip.gz/y.zip/b.txt', text: long, topics: ['bog'] },
    ]);
    expect(skipped).toEqual([]);
  });

  test.each([
    ['Windows', iconv.encode('Mühle', 'cp437')],
    ['macOS', Buffer.from('Mu\u0308hle')],
  ])('names from %s are read', async (_, name) => {
    const blank = 'Q'.repeat(name.length);
    const bytes = zip({ [`${blank}.txt`]: 'Peat' }).toString('latin1');
    const named = Buffer.from(bytes.replaceAll(blank, name.toString('latin1')), 'latin1');
    expect((await read({ 'a.zip': named })).ids).toEqual(['a.zip/Mühle.txt']);
  });

  test.each([1, 100_000])('a damaged file of %i words does not stop the next', async (words) => {
    const bytes = zip({ 'a.txt': 'Peat '.repeat(words), 'b.txt': 'Moss' }, 0);
    bytes.write('M', bytes.indexOf('Peat'));
    const { ids, reasons } = await read({ 'a.zip': bytes, 'cut.zip': bytes.subarray(0, 40) });
    expect(ids).toEqual(['a.zip/b.txt']);
    expect(reasons).toMatch(/a.txt is damaged.*\ncut.zip is damaged/);
  });

  test('are refused beyond the limits', async () => {
    const deep = [1, 2, 3].reduce((inner) => zip({ 'in.zip': inner }), zip({ 'a.txt': 'Peat' }));
    expect((await read({ 'a.zip': deep })).reasons).toContain('too deep');
    const large = zip({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c' });
    for (const { index } of large.toString('latin1').matchAll(/PK..(?<=\cA\cB)/gs))
      large.writeUInt32LE(4e9, index + 24);
    expect((await read({ 'a.zip': large })).reasons).toContain('unpacks to more than 10 GB');
    await expect(collect(readCollection([{ name: 'a.zip', size: 3e9 }]))).rejects.toThrow(
      'larger than 2000 MB',
    );
  });
});

describe('label files', () => {
  test('a key file gives topics and votes', async () => {
    const keys = '\uFEFFpeat\t2\r\n\r\n2001: a dry year\r\n__proto__\r\nPeat';
    const [document] = (await read({ 'A.KEY': keys, 'a.txt': 'Bogs' })).documents;
    expect(Object.entries(document.votes)).toEqual([
      ['peat', 3],
      ['2001: a dry year', 1],
      ['__proto__', 1],
    ]);
    expect(document.annotators).toBeUndefined();
    expect(ballotsOf(document)).toEqual([document.topics, ['peat'], ['peat']]);
  });

  test('each folder of keys is a labeller of the nearest document', async () => {
    const { documents } = await read({
      'one/documents/a.txt': 'Bogs',
      'one/teams/1/a.key': '12: Peat\n7: Dune: Part Two',
      'one/teams/2/a.key': '12: Peat',
      'two/documents/a.txt': 'Fens',
      'two/keys/a.key': 'sedge',
    });
    expect(documents).toMatchObject([
      { topics: ['Peat', 'Dune: Part Two'], annotators: [['Peat', 'Dune: Part Two'], ['Peat']] },
      { topics: ['sedge'] },
    ]);
  });

  test("Annif's URIs win, and a table beside a text stays a table", async () => {
    const { documents, topics } = await read({
      'a.key': 'peat',
      'a.tsv': '<urn:x:1>\tpeat\nmoss',
      'a.txt': 'Bogs',
      'b.json': '{"subjects":[{"uri":"urn:x:2","label":"sedge"}]}',
      'b.txt': 'Fens',
      'c.tsv': 'text\ttopics\nReeds grow.\treed',
      'c.txt': 'About the table',
    });
    expect(topics).toEqual([['urn:x:1', 'moss'], ['urn:x:2'], [], ['reed']]);
    expect(documents[0].topicLabels).toEqual({ 'urn:x:1': 'peat' });
  });

  test.each(['<urn:x:1>;peat', '<urn:x:1>,peat', 'peat\t<urn:x:1>', '# Export\nurn:x:1\tpeat'])(
    '%j is a URI and its label',
    async (line) => {
      const { documents } = await read({ 'a.txt': 'Bogs', 'a.tsv': line });
      expect(documents).toMatchObject([{ topics: ['urn:x:1'], topicLabels: { 'urn:x:1': 'peat' } }]);
    },
  );

  test("Inspec's wrapped lines are joined", async () => {
    const files = {
      '1.abstr': 'On raised\n\tbogs\r\nThey grow.',
      '1.contr': 'soil',
      '1.uncontr': 'raised\n\tbog; peat',
    };
    expect((await read(files)).documents).toEqual([
      { id: '1.abstr', title: 'On raised bogs', text: 'They grow.', topics: ['raised bog', 'peat'] },
    ]);
  });

  test('subfolders are topics on request, in a folder or a zip', async () => {
    const files = { 'all/test/bees/a.txt': 'Hive', 'all/train/land/bogs/b.txt': 'Peat' };
    expect((await read(files)).topics).toEqual([[], []]);
    for (const input of [files, { 'a.zip': zip(files), 'terms.ttl': '' }]) {
      expect((await read(input, { folderTopics: true })).documents).toMatchObject([
        { topics: ['bees'], split: 'test' },
        { topics: ['land', 'bogs'], split: 'train' },
      ]);
    }
  });
});

describe("the thesis's corpora", () => {
  test.each([
    '<keywordset><keyword>Torf</keyword><keyword>Wissen</keyword></keywordset>',
    '<rankedTags><tag type="keyword">Torf</tag></rankedTags>',
  ])('Zeit.de with %s', async (keywords) => {
    const xml = `<article><head>${keywords}<references><title>Anderes</title></references>
      <attribute ns="x/QPS/attributes" name="ressort">Online</attribute><attribute name="ressort">Wissen</attribute>
      </head><body><title>Moore</title><subtitle_length>9</subtitle_length>
      <p>Sie <em>wachsen</em>.<image><bu>Ein Foto</bu></image></p></body></article>`;
    const { documents, reasons } = await read({ 'a.xml': xml, 'cut.xml': xml.slice(0, -30) });
    expect(documents).toEqual([
      { id: 'a.xml', title: 'Moore', text: 'Sie wachsen.', topics: ['Torf', 'Wissen'] },
    ]);
    expect(reasons).toContain('cut.xml is cut short');
  });

  test('NewsML drops the codes that have no description', async () => {
    const story = `<newsitem itemid="1"><title>UK: Peat</title><headline>Peat</headline><text><p>Up.</p><p>Down.</p></text>
      <metadata><codes class="bip:countries:1.0"><code code="UK"/></codes>
      <codes class="bip:topics:1.0"><code code="M1"/><code code="M2"/><code code="M3"/></codes></metadata></newsitem>`;
    const codes = '; CODE\tDESCRIPTION\nM1\tSOIL MARKETS\nM2\t\nUK\tBRITAIN\n';
    expect((await read({ 'day.zip': zip({ 'a.xml': story }), 'topic_codes.txt': codes })).documents).toEqual([
      { id: 'day.zip/a.xml', title: 'Peat', text: 'Up.\n\nDown.', topics: ['SOIL MARKETS'] },
    ]);
    expect((await read({ 'a.xml': story })).topics).toEqual([['M1', 'M2', 'M3']]);
  });

  test('Reuters SGML has the ModApte split', async () => {
    const sgml = `<!DOCTYPE lewis SYSTEM "lewis.dtd">
<REUTERS TOPICS="YES" LEWISSPLIT="TRAIN" NEWID="7"><TOPICS><D>peat</D><D>oat</D><D>odd</D></TOPICS>
<PLACES><D>uk</D></PLACES><TEXT>&#2;<TITLE>PEAT &lt;PT> UP</TITLE><BODY>It rose\nagain.\n    Oats fell.\n Reuter\n&#3;</BODY></TEXT></REUTERS>`;
    const files = { 'a.sgm': sgml, 'cat-descriptions_120396.txt': 'Notes\nPeat Fuel (PEAT)\nOAT\n' };
    expect((await read(files)).documents).toEqual([
      {
        id: '7',
        title: 'PEAT <PT> UP',
        text: 'It rose again.\n\nOats fell.',
        topics: ['Peat Fuel', 'oat'],
        split: 'train',
      },
    ]);
  });

  test('a dump gives the articles that link to 8 to 12 others', async () => {
    const targets = (count) => Array.from({ length: count }, (_, at) => `Moss ${at}`);
    const links = (count) =>
      targets(count)
        .map((target) => `[[${target}|moss]]`)
        .join(' ');
    const page = (title, text, more = '') =>
      `<page><title>${title}</title>${more}<text>${text}</text></page>`;
    const dump = [
      page('Bog', `${links(7)} [[turf]] [[Peat]] [[Bog]]`),
      page('Stub', links(7)),
      page('List', links(13)),
      page('Moor', `${links(9)} {{Disambiguation}}`),
      page('Turf', '', '<redirect title="Peat"/>'),
    ];
    expect((await read({ 'a.xml': `<mediawiki>${dump.join('')}</mediawiki>` })).documents).toEqual([
      { id: 'Bog', title: 'Bog', text: `${'moss '.repeat(7)}turf Peat Bog`, topics: [...targets(7), 'Peat'] },
    ]);
  });
});
