import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readVocabulary } from '../../src/vocabulary/read.ts';
import { preferredLabel, topicLookup } from '../../src/vocabulary/vocabulary.ts';
import { memoryFile } from '../corpus/memory-file.ts';
import { RDF_XML, TURTLE } from './samples.ts';

const read = (name, content) => readVocabulary(memoryFile(name, content, 7));
const summary = async (name, content) =>
  (await read(name, content)).concepts.map((concept) => [concept.uri, preferredLabel(concept, 'en')]);
const SKOS = 'http://www.w3.org/2004/02/skos/core#';

test.each([
  ['mires.ttl', TURTLE],
  ['MIRES.RDF', RDF_XML],
  ['mires.rdf.gz', gzipSync(`\n${RDF_XML}`)],
])('%s gives labels by language and each link once', async (name, content) => {
  expect((await read(name, content)).concepts).toEqual([
    {
      uri: 'http://example.org/peat',
      labels: [
        { text: 'Peat', kind: 'preferred', lang: 'en' },
        { text: 'Torf', kind: 'preferred', lang: 'de' },
        { text: 'Turf', kind: 'alternative', lang: 'en' },
        { text: 'Peet', kind: 'hidden' },
      ],
    },
    { uri: 'http://example.org/wetland', labels: [{ text: 'Wetlands', kind: 'preferred', lang: 'en' }] },
    {
      uri: 'http://example.org/bog',
      labels: [{ text: 'Raised bogs', kind: 'preferred', lang: 'en' }],
      broader: [1],
      related: [0],
    },
  ]);
});

test.each([
  ['a.nt', `<urn:x:1> <${SKOS}prefLabel> "p\\u0065at"@en .\n`],
  [
    'xl.ttl',
    '@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . <urn:x:1> xl:prefLabel [ xl:literalForm "peat" ] .',
  ],
  ['rdfs.ttl', `<urn:x:1> a <${SKOS}Concept> ; <http://www.w3.org/2000/01/rdf-schema#label> "peat" .`],
  ['bare.tsv', 'urn:x:1\tpeat'],
  ['annif.tsv', '\uFEFF<urn:x:1>\tpeat\t12.3\r\n<urn:x:2>\t\r\n'],
  ['padded.tsv', '<urn:x:1>\t"peat\t"\n'],
  ['spaces.txt', '<urn:x:1> peat\n'],
  ['titled.tsv', 'My terms\n\n"<urn:x:1>"\t"peat"\n'],
  ['annif.csv', 'uri,notation,label_de,label_en\nurn:x:1,,Torf,peat\nurn:x:2,,,\n'],
  [
    'excel.csv',
    Buffer.from('\uFEFFMy terms;;\r\n;;\r\nLabel_EN;URI;Notation\r\npeat;urn:x:1;\r\n', 'utf16le'),
  ],
])('%s gives one concept with its URI intact', async (name, content) => {
  expect(await summary(name, content)).toEqual([['urn:x:1', 'peat']]);
});

test('a plain list has a concept for each line', async () => {
  const labels = async (content) => (await summary('terms.txt', content)).map(([, label]) => label);
  expect(await labels('peat\n\nraised bog\n')).toEqual(['peat', 'raised bog']);
  const odd = ['label', 'Acids, fatty', '"Green" revolution', '__proto__'];
  expect(await labels([...odd, 'label'].join('\r\n'))).toEqual(odd);
});

test.each([
  ['a.txt', '\n', 'has no concepts'],
  ['a.ttl', '', 'has no concepts'],
  ['a.pdf', '', 'not a kind of file'],
  ['a.ttl', TURTLE.replace(':wetland a', 'wetland a'), /not valid Turtle.*line 5/],
  ['a.rdf', RDF_XML.slice(0, -30), 'cut short'],
  ['a.rdf', 'peat <', 'not valid RDF/XML'],
  ['a.rdf.gz', gzipSync(RDF_XML).subarray(0, 99), 'damaged'],
  ['a.tsv', '<urn:x:1>\tpeat\nbog\n', 'row 2 has no URI'],
  ['a.tsv', '1\tpeat\n', 'row 1 has several cells'],
  ['a.csv', 'uri,label_en\nurn:x:1,Acids, fatty\n', 'row 2 has more cells'],
  ['a.csv', 'uri,label_en\nurn:x:1,"peat\n', 'quotation mark'],
])('a bad %s is refused with its cause (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('a topic is a URI or any label', async () => {
  const lookUp = topicLookup(await read('mires.ttl', TURTLE));
  const topics = ['<http://example.org/bog>', 'http://example.org/peat', 'TORF', 'turf', 'heath'];
  expect(topics.map(lookUp)).toEqual([[2], [0], [0], [0], []]);
});
