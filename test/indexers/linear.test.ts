import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { fitLinear, LinearModelSchema } from '../../src/indexers/per-topic/linear.ts';
import { loadIndexer } from '../../src/indexers/registry.ts';
import { seededRandom } from '../../src/learn/random.ts';
import { Shortlist } from '../../src/learn/shortlist.ts';
import { CountMatrixBuilder } from '../../src/learn/sparse.ts';
import { ThresholdSearch } from '../../src/learn/thresholds.ts';
import { Keyleaf } from '../../src/node.ts';

const keyleaf = new Keyleaf();
const WORDS = 'river bank stone bridge meadow village road tower field cloud garden boat'.split(' ');
const labelled = (text, ...topics) => ({ text, topics });
const SMALL = [
  labelled('The wheat harvest was good.', 'grain'),
  labelled('Farmers sold wheat abroad.', 'grain'),
  labelled('The NATO summit ended.', 'defence'),
  labelled('Sweden joined NATO.', 'defence'),
];
const labelsOf = async (text, options) => (await keyleaf.tag(text, options)).map(({ label }) => label);

function filler(count) {
  const random = seededRandom(1);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  return Array.from({ length: count }, () => labelled(`The ${word()} is near the ${word()}.`));
}

describe.each(['svm', 'bayes'])('%s', (indexer) => {
  const train = (documents) => keyleaf.train(documents, { indexer });

  test('learns from two documents a topic, and gives nothing without evidence', async () => {
    const model = await train(SMALL);
    expect(await labelsOf('Wheat is dear.', { model })).toEqual(['grain']);
    expect(await labelsOf('Nothing familiar here.', { model })).toEqual([]);
    expect(await labelsOf('NATO met.', { model, top: 5 })).toEqual(['defence', 'grain']);
    expect(await labelsOf('', { model, top: 5 })).toEqual([]);
  });

  test('finds a topic that 4 of 1,000 documents have, the same way each time', async () => {
    const documents = filler(1000);
    for (const row of [3, 250, 600, 999])
      documents[row] = labelled(`${documents[row].text} An otter.`, 'otters');
    const model = await train(documents);
    expect(await labelsOf('We saw otters by the river.', { model })).toEqual(['otters']);
    expect(await labelsOf('We saw a boat by the river.', { model })).toEqual([]);
    expect((await train(documents)).data).toEqual(model.data);
  });

  test('explains its score with the words as written', async () => {
    const text = 'Ministers of NATO met.';
    const [{ score, spans, explanation }] = await keyleaf.explain(text, { model: await train(SMALL) });
    const [{ rows }] = explanation;
    expect(rows.map(({ label }) => label)).toEqual(['NATO', 'Before any word']);
    const sum = (indexer === 'svm' ? 4 : 1) * (rows[0].value + rows[1].value);
    expect(score).toBeCloseTo(1 / (1 + Math.exp(-sum)), 5);
    expect(spans.map((span) => text.slice(...span))).toEqual(['NATO']);
  });

  test.each([
    [filler(5), /None of the documents has a topic/],
    [['a', 'a', 'b', 'b'].map((topic) => labelled('The same river.', topic)), /No word tells/],
    [['a', 'a', 'b', 'b'].map((topic) => labelled('', topic)), /No word tells/],
  ])('stops when training cannot work (%#)', async (documents, message) => {
    await expect(train(documents)).rejects.toThrow(message);
  });

  test.each([
    (data) => data.words.pop(),
    (data) => data.labels.pop(),
    (data) => data.model.rarities.pop(),
    (data) => data.model.topics[0].weights.pop(),
    (data) => data.model.topics[0].features.fill(99),
    (data) => data.model.topics[0].weights.fill(1e300),
    (data) => data.model.columns.fill(0),
    (data) => Object.assign(data.thresholds, { best: -1 }),
  ])('refuses a damaged model (%#)', async (damage) => {
    const { schema } = await loadIndexer(indexer);
    const data = JSON.parse(JSON.stringify((await train(SMALL)).data));
    expect(v.is(schema, data)).toBe(true);
    damage(data);
    expect(v.is(schema, data)).toBe(false);
  });

  test('fits a topic that no row has, one row, or every row', async () => {
    const builder = new CountMatrixBuilder();
    for (const row of [[0, 2], [0, 4], [2, 4], []]) {
      for (const column of row) builder.add(column);
      builder.endRow();
    }
    const topics = [[], [1], [0, 1, 2, 3]].map((rows) => ({ rows: Int32Array.from(rows) }));
    const model = await fitLinear(
      indexer,
      { matrix: builder.finish(), topics },
      { seed: 1, onProgress() {} },
    );
    expect(v.is(LinearModelSchema, model)).toBe(true);
    expect(model.topics[0].weights).toEqual([]);
    expect(model.topics[0].bias).toBeLessThan(0);
  });
});

test.each(['trees', 'svm'])('%s shows a German word as written, even inside a compound', async (indexer) => {
  const documents = [
    labelled('Die Straße ist gesperrt.', 'Verkehr'),
    labelled('Eine Straße wird gebaut.', 'Verkehr'),
    labelled('Der Regen kommt.', 'Wetter'),
    labelled('Es gab viel Regen.', 'Wetter'),
  ];
  const model = await keyleaf.train(documents, { indexer, lang: 'de' });
  const shown = async (text) =>
    JSON.stringify((await keyleaf.explain(text, { model, lang: 'de' }))[0].explanation);
  expect(await shown('Die Straßen sind leer.')).toContain('Straße');
  expect(await shown('Die Gebirgsstraße ist leer.')).toContain('straße');
});

test('thresholds part the right scores from the wrong ones', () => {
  const search = new ThresholdSearch();
  for (let document = 0; document < 50; document++) {
    search.add(document % 2 ? 0.11 : 0.9, true, true);
    search.add(0.71, false, true);
    search.add(0.69, false, false);
  }
  expect(search.choose(100)).toEqual({ best: 0.1, others: 0.7 });
});

test('a shortlist picks what sorting picks', () => {
  const random = seededRandom(1);
  const shortlist = new Shortlist(40);
  const descending = (a, b) => b - a;
  for (let trial = 0; trial < 500; trial++) {
    const keys = Array.from({ length: trial % 41 }, () => Math.floor(random() * 12));
    const count = Math.floor(random() * 45);
    for (const [item, key] of keys.entries()) shortlist.add(item, key);
    const picked = [...shortlist.take(count)].map((item) => keys[item]);
    expect(picked.sort(descending)).toEqual(keys.sort(descending).slice(0, count));
  }
});
