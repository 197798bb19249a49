import { expect, test, vi } from 'vitest';
import { decodeModel, encodeModel } from '../../src/indexers/model.ts';
import { LabelIndex } from '../../src/vocabulary/label-index.ts';
import { matchLabels } from '../../src/vocabulary/matching.ts';
import { readVocabulary } from '../../src/vocabulary/read.ts';
import { vocabularyOf } from '../../src/vocabulary/vocabulary.ts';
import { memoryFile } from '../corpus/memory-file.ts';
import { keyleaf, labels, marks } from '../engine.ts';
import { TURTLE } from '../vocabulary/samples.ts';

const mires = await readVocabulary(memoryFile('mires.ttl', TURTLE));
const found = async (text, ...names) =>
  Object.fromEntries(await marks(text, { vocabulary: vocabularyOf(names) }));

test.each([
  ['🌊 North Sea Canal', ['North Sea', 'North Sea Canal'], { 'North Sea Canal': ['North Sea Canal'] }],
  [
    'The North Sea Canal meets the North Sea.',
    ['North Sea', 'North Sea Canal'],
    { 'North Sea Canal': ['North Sea Canal'], 'North Sea': ['North Sea'] },
  ],
  [
    'A crane nests in the marsh.',
    ['Crane (bird)', 'Crane (machine)'],
    { 'Crane (bird)': ['crane'], 'Crane (machine)': ['crane'] },
  ],
  ['Fish have a fatty acid.', ['Acids, fatty'], { 'Acids, fatty': ['fatty acid'] }],
  [
    'We sell oils, fats and waxes.',
    ['Oils, fats and waxes'],
    { 'Oils, fats and waxes': ['oils, fats and waxes'] },
  ],
  ['The pollution of rivers grew.', ['River pollution'], { 'River pollution': ['pollution of rivers'] }],
  ['A real time system.', ['Real-time systems'], { 'Real-time systems': ['real time system'] }],
  ['A state-of-the-art mill.', ['State of the art'], { 'State of the art': ['state-of-the-art'] }],
  ['The CAP puts a cap on it.', ['CAP'], { CAP: ['CAP'] }],
  ['The bees left.', ['BEES', 'BEEKEEPING'], { BEES: ['bees'] }],
  ['Take a vitamin a day.', ['Vitamin A'], {}],
  ['The organization met.', ['Organs'], {}],
  ['The school library opened.', ['Library schools'], {}],
  ['We crossed the canal. Tolls rose.', ['Canal tolls'], {}],
  ['', ['Peat'], {}],
])('%j with %j', async (text, names, expected) => {
  expect(await found(text, ...names)).toEqual(expected);
});

test('labels that share a word neither match it nor cost more look-ups', async () => {
  const analysis = await keyleaf.analyze('The hall is cold.');
  const lookUps = (count) => {
    const vocabulary = vocabularyOf(Array.from({ length: count }, (_, at) => `Hall A${at + 1}`));
    const index = new LabelIndex(vocabulary, analysis.analyzer);
    const spies = [index.byLemmas, index.byStems, index.byPair].map((table) => vi.spyOn(table, 'find'));
    expect(matchLabels(analysis, index)).toEqual([]);
    return spies.map(({ mock }) => mock.calls.length);
  };
  expect(lookUps(3000)).toEqual(lookUps(1));
});

test('a qualifier in the text favours its concept', async () => {
  const vocabulary = vocabularyOf(['Crane (machine)', 'Crane (bird)']);
  expect((await labels('The crane is a tall machine.', { vocabulary }))[0]).toBe('Crane (machine)');
  expect((await labels('The crane is a tall bird.', { vocabulary }))[0]).toBe('Crane (bird)');
});

test('any label gives the preferred one, its URI and its links', async () => {
  const topics = await keyleaf.explain('Turf, or peet, fills a raised bog. Torf.', { vocabulary: mires });
  const peat = topics.find(({ label }) => label === 'Peat');
  expect(peat).toMatchObject({
    uri: 'http://example.org/peat',
    spans: [
      [0, 4],
      [9, 13],
    ],
  });
  expect(peat.explanation.at(-1).rows).toEqual([{ label: 'Raised bogs', detail: 'related', value: 1 }]);
});

test('says so when there is no vocabulary, or none in the language', async () => {
  await expect(keyleaf.tag('Peat.', { indexer: 'thesaurus' })).rejects.toThrow('from a vocabulary');
  const vocabulary = await readVocabulary(memoryFile('a.csv', 'uri,label_fi\nurn:x:1,turve'));
  await expect(keyleaf.tag('Peat.', { vocabulary })).rejects.toThrow('no labels in English, only in: fi');
});

test('learns alike from labels and URIs, and its model works alone', async () => {
  const text = (at) => `Peat is cut in year ${at}. The peat dries. Peat burns, far from the wetland.`;
  const train = (topic) =>
    keyleaf.train(
      Array.from({ length: 60 }, (_, at) => ({ text: text(at), topics: [topic] })),
      { indexer: 'thesaurus', vocabulary: mires },
    );
  const trained = await train('<http://example.org/wetland>');
  expect(await train('wetland')).toEqual(trained);
  expect(await labels(text(99), { vocabulary: mires })).toEqual(['Peat', 'Wetlands']);
  const model = await decodeModel(await encodeModel(trained));
  expect(await labels(text(99), { model })).toEqual(['Wetlands', 'Peat']);
});
