import { expect, test } from 'vitest';
import { differenceOf, intervalOf, resample } from '../../src/evaluation/bootstrap.ts';
import { countBytes } from '../../src/evaluation/counted-bytes.ts';
import { curveByCount, curveByThreshold, learningSizes } from '../../src/evaluation/curves.ts';
import { createJudge } from '../../src/evaluation/results.ts';
import { commonest, resultsByTopic } from '../../src/evaluation/topics.ts';

const judge = createJudge([], 'stemmed');
const result = (topics, scores, given) =>
  judge(
    { id: '', topics },
    { ranked: Object.entries(scores).map(([label, score]) => ({ label, score })), given, lang: 'en' },
  );
const RESULTS = [
  result(['wheat', 'ships'], { Wheat: 1, oil: 0.5, ship: 0 }, 2),
  result(['wheat'], { oil: 0.75, wheat: 0.5 }, 1),
];

test('precision and recall against k', () => {
  expect(curveByCount(RESULTS, 3)).toEqual([
    { at: 1, precision: 0.5, recall: 0.25 },
    { at: 2, precision: 0.5, recall: 0.75 },
    { at: 3, precision: expect.closeTo(7 / 12), recall: 1 },
  ]);
});

test('precision and recall against the threshold', () => {
  expect(curveByThreshold(RESULTS, 2)).toEqual([
    { at: 0, precision: expect.closeTo(7 / 12), recall: 1 },
    { at: 0.5, precision: 0.5, recall: 0.75 },
    { at: 1, precision: 0.5, recall: 0.25 },
  ]);
  expect(curveByThreshold([result(['oil'], { oil: 2 }, 1)])).toEqual([{ at: 2, precision: 1, recall: 1 }]);
  expect(curveByThreshold([result(['oil'], {}, 0)])).toEqual([]);
});

test('a learning curve has a tenth of the documents, and no size twice', () => {
  expect(learningSizes(1000)).toEqual([20, 50, 100, 300]);
  expect(learningSizes(10)).toEqual([1, 3]);
});

test('results by topic count only the topics that are given', () => {
  const topics = resultsByTopic(RESULTS);
  expect(topics).toMatchObject([
    { label: 'wheat', gold: 2, hits: 1, falseHits: 0, misses: 1, precision: 1, recall: 0.5 },
    { label: 'ships', gold: 1, hits: 0, falseHits: 0, misses: 1 },
    { label: 'oil', gold: 0, hits: 0, falseHits: 2, misses: 0 },
  ]);
  expect(commonest(topics, 'falseHits', 5)).toMatchObject([{ label: 'oil' }]);
  expect(commonest(topics, 'misses', 1)).toMatchObject([{ label: 'wheat' }]);
});

const COIN = Array.from({ length: 400 }, (_, place) => place % 2);

test('the interval of 400 coin tosses is 1.96 standard errors to each side, and seeded', () => {
  const { mean, low, high } = intervalOf(resample(COIN, 1));
  expect(mean).toBe(0.5);
  expect(low).toBeCloseTo(0.5 - 1.96 * 0.025, 2);
  expect(high).toBeCloseTo(0.5 + 1.96 * 0.025, 2);
  expect(resample(COIN, 1)).toEqual(resample(COIN, 1));
  expect(resample(COIN, 2)).not.toEqual(resample(COIN, 1));
});

test('differences are paired: a steady lead is certain, however much the documents differ', () => {
  const ahead = COIN.map((value) => value + 0.01);
  const lead = expect.closeTo(0.01, 9);
  expect(differenceOf(resample(ahead, 1), resample(COIN, 1))).toEqual({ mean: lead, low: lead, high: lead });
});

test('counted bytes take a shared buffer once', () => {
  const table = new Uint32Array(10);
  expect(countBytes({ table, part: table.subarray(2), words: ['oil'], weights: [1, 2] })).toBe(40 + 6 + 16);
});
