import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepareExperiment } from '../../src/evaluation/experiment.ts';
import { planFolds } from '../../src/evaluation/splits.ts';
import { seededRandom } from '../../src/learn/random.ts';

const document = (fields) => ({ id: '', title: '', text: 'A text.', topics: ['a'], ...fields });
const corpus = (length) => Array.from({ length }, () => document());
const inSplits = (...splits) => splits.map((split) => document({ split }));
const prepare = (documents, options) =>
  prepareExperiment(documents, { contestants: [{ indexer: 'trees' }], ...options });

test('without splits, a tenth is scored, and the seed says which', async () => {
  const folds = async (seed) => (await prepare(corpus(50), { seed })).folds;
  const [{ train, test }] = await folds(1);
  expect([train.length, test.length, new Set([...train, ...test]).size]).toEqual([45, 5, 50]);
  expect(await folds(1)).toEqual([{ train, test }]);
  expect(await folds(2)).not.toEqual([{ train, test }]);
  expect((await prepare(corpus(2))).folds[0].test).toHaveLength(1);
});

test("the corpus's own split is the default, and other splits stay unused", async () => {
  const documents = inSplits('train', 'dev', ' Test', 'TRAIN', undefined);
  expect((await prepare(documents)).folds).toEqual([{ train: [0, 3], test: [2] }]);
  const onDev = await prepare(documents, { protocol: { kind: 'own', test: 'dev' } });
  expect(onDev.folds).toEqual([{ train: [0, 3], test: [1] }]);
});

test('nothing is held back when nobody trains', async () => {
  const { folds } = await prepare(corpus(3), { contestants: [{ indexer: 'tfidf', untrained: true }] });
  expect(folds).toEqual([{ train: [], test: [0, 1, 2] }]);
});

test('folds of nearly equal size score each document once, and never train on it', () => {
  const property = fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(30), fc.nat(), (count, extra, seed) => {
    const size = count + extra;
    const folds = planFolds(corpus(size), { kind: 'folds', folds: count }, seededRandom(seed));
    expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
    for (const { train, test } of folds) {
      expect(Math.abs(test.length - size / count)).toBeLessThan(1);
      expect([train.length + test.length, new Set([...train, ...test]).size]).toEqual([size, size]);
    }
  });
  fc.assert(property, { seed: 1 });
  const leaveOneOut = planFolds(corpus(3), { kind: 'folds', folds: 'all' }, seededRandom(1));
  expect(leaveOneOut.map(({ test }) => test.length)).toEqual([1, 1, 1]);
});

test('a larger training sample holds a smaller one, and scores the same documents', async () => {
  const [[small], [large]] = await Promise.all(
    [5, 20].map(async (maxTraining) => (await prepare(corpus(50), { maxTraining })).folds),
  );
  expect([small.train.length, large.train.length]).toEqual([5, 20]);
  expect(large.train).toEqual(expect.arrayContaining(small.train));
  expect(large.test).toEqual(small.test);
});

test('rare topics are dropped, and documents that cannot be scored are counted', async () => {
  const { documents, leftOut } = await prepare(
    [
      document({ topics: ['Oil', 'gas', 'GAS'], annotators: [['Oil', 'gas']] }),
      document({ topics: ['oil'] }),
      document({ topics: ['tin'] }),
      document({ topics: [] }),
      document({ text: '氷河は小さくなっています。' }),
    ],
    { minTopicUses: 2 },
  );
  expect(documents.map(({ topics }) => topics)).toEqual([['Oil'], ['oil']]);
  expect(documents[0].annotators).toEqual([['Oil']]);
  expect(leftOut).toEqual({ unlabelled: 1, unreadable: 1, onlyRareTopics: 1 });
});

test.each([
  [[document({ topics: [] })], {}, 'labelled documents'],
  [corpus(1), {}, 'cannot be split'],
  [corpus(3), { k: 0 }, 'k must be'],
  [corpus(3), { minTopicUses: 4 }, 'No topic is used 4 times'],
  [corpus(3), { protocol: { kind: 'folds', folds: 4 } }, 'from 2 to 3 folds'],
  [corpus(1001), { protocol: { kind: 'folds', folds: 'all' } }, 'at most 1000'],
  [corpus(3), { protocol: { kind: 'random', testShare: 10 } }, 'between 0 and 1'],
  [corpus(3), { protocol: { kind: 'own', test: 'dev' } }, 'split "dev"'],
  [inSplits('train'), { protocol: { kind: 'own', test: 'Train' } }, 'is learned from'],
])('refusal %#', async (documents, options, message) => {
  await expect(prepare(documents, options)).rejects.toThrow(message);
});
