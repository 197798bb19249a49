import { expect, test } from 'vitest';
import { decodeModel, encodeModel } from '../../src/indexers/model.ts';
import { keyleaf, labels, marks } from '../engine.ts';

const options = { indexer: 'tfidf' };
const train = (...texts) =>
  keyleaf.train(
    texts.map((text) => ({ text, topics: [] })),
    options,
  );

test('scores are TF × IDF, as worked out on paper', async () => {
  const model = await train('The otter and the river.', 'The river.', 'The mill.');
  const topics = await keyleaf.tag('The otters of the river meet an otter and a heron.', { model });
  expect(topics).toEqual([
    { label: 'otter', score: expect.closeTo((2 / 4) * Math.log(1 + 3 / 2), 10) },
    { label: 'heron', score: expect.closeTo((1 / 4) * Math.log(1 + 3 / 1), 10) },
    { label: 'river', score: expect.closeTo((1 / 4) * Math.log(1 + 3 / 3), 10) },
  ]);
});

test('a corpus of one document still gives an order, and shows the formula', async () => {
  const text = 'The mill, the otter and another otter.';
  const topics = await keyleaf.explain(text, { model: await train(text) });
  expect(topics.map(({ label }) => label)).toEqual(['otter', 'mill']);
  expect(topics[0].explanation[0].rows.map(({ detail }) => detail)).toEqual([
    '2 ÷ 3',
    'ln(1 + 1 ÷ (1 + 1))',
    '0.6667 × 0.4055',
  ]);
});

test('codes are terms and years are not', async () => {
  const found = await marks('COVID-19 closed the ferry. H5N1 and COVID-19 tests began in 2021.', options);
  expect(found.get('COVID-19')).toHaveLength(2);
  expect([found.has('H5N1'), found.has('2021')]).toEqual([true, false]);
});

test('acronyms stay, and their look-alikes go', async () => {
  const found = await marks('The EU funds AI. IT staff say it helps.', options);
  expect(['EU', 'AI', 'IT'].map((label) => found.get(label))).toEqual([['EU'], ['AI'], ['IT']]);
});

test('signs make separate terms', async () => {
  expect((await labels('We moved from C to C++, then C# on .NET.', options)).sort()).toEqual([
    '.NET',
    'C',
    'C#',
    'C++',
  ]);
});

test('no piece of an address is a term', async () => {
  const text = 'HTTPS protects forms: https://example.org/a?b=1, desk@example.org';
  expect([...(await marks(text, options))]).toEqual([
    ['HTTPS', ['HTTPS']],
    ['form', ['forms']],
  ]);
});

test('spellings of one word are one term, marked as written', async () => {
  expect([...(await marks('The cafe\u0301 is a café.', options))]).toEqual([
    ['café', ['cafe\u0301', 'café']],
  ]);
});

test('names of object properties are counted and survive saving', async () => {
  const text = 'The constructor paid another constructor.';
  const model = await decodeModel(await encodeModel(await train(text)));
  expect(await keyleaf.tag(text, { model })).toEqual([{ label: 'constructor', score: Math.log(1.5) }]);
});

test.each(['', 'and the of', '?!'])('%j has no topics', async (text) => {
  expect(await labels(text, options)).toEqual([]);
});

test('a Japanese text is refused plainly', async () => {
  await expect(keyleaf.tag('今日は川のそばで水車を見ました。', options)).rejects.toThrow(/cannot read/);
});

test('a capital that only starts a sentence is dropped', async () => {
  expect(await labels('Algae live in Fiji.', options)).toEqual(['Fiji', 'alga']);
});

test.each([
  [{ idf: 'plain' }, { otter: (2 / 4) * Math.log(3), river: (1 / 4) * Math.log(3 / 2) }],
  [{ idf: 'smoothed' }, { otter: (2 / 4) * Math.log(3 / 2), heron: (1 / 4) * Math.log(3) }],
  [
    { idf: 'plain', lemmas: false },
    { otter: (1 / 4) * Math.log(3), river: (1 / 4) * Math.log(3 / 2) },
  ],
  [
    { idf: 'plain', nounsOnly: false },
    { otter: (2 / 11) * Math.log(3), and: (1 / 11) * Math.log(3), river: (1 / 11) * Math.log(3 / 2) },
  ],
])('a saved model keeps the settings %j', async (settings, scores) => {
  const documents = ['The otter and the river.', 'The river.', 'The mill.'].map((text) => ({
    text,
    topics: [],
  }));
  const model = await decodeModel(
    await encodeModel(await keyleaf.train(documents, { ...options, settings })),
  );
  const topics = await keyleaf.tag('The otters of the river meet an otter and a heron.', { model });
  expect(Object.fromEntries(topics.map(({ label, score }) => [label, score]))).toEqual(scores);
});

test('a wrong setting is named', async () => {
  await expect(keyleaf.train([], { ...options, settings: { lemmas: 'no' } })).rejects.toThrow(
    'The setting lemmas must be true or false, not "no".',
  );
});
