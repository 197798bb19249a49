import { expect, test } from 'vitest';
import { topicKey } from '../../src/evaluation/matching.ts';
import {
  consistencyAmong,
  consistencyWith,
  countByTopic,
  macroF1,
  microScores,
  ndcg,
  rollingConsistency,
  scoreDocument,
  spread,
} from '../../src/evaluation/measures.ts';

const keys = (letters) => [...letters];

test.each([
  ['Neural Networks', 'neural  network', 'stemmed', 'en', true],
  ['real-time computing', 'Real time computation', 'stemmed', 'en', true],
  ['C++', 'C', 'stemmed', 'en', false],
  ['?!', '%', 'stemmed', 'en', false],
  ['Kinder-Gärten', 'kinder gärten', 'stemmed', 'de', true],
  ['Autos', 'Auto', 'stemmed', 'de', false],
  [' Cafe\u0301\tbar', 'café bar', 'exact', 'en', true],
  ['networks', 'network', 'exact', 'en', false],
  ['real-time', 'real time', 'exact', 'en', false],
])('%j and %j, %s in %s: %s', (first, second, matching, lang, same) => {
  expect(topicKey(first, matching, lang) === topicKey(second, matching, lang)).toBe(same);
});

test('2 hits among 4 suggestions and 5 gold topics', () => {
  expect(scoreDocument(keys('axby'), keys('abcde'))).toEqual({ precision: 0.5, recall: 0.4, f1: 4 / 9 });
});

test('k cuts the suggestions, and a repeated key counts once on either side', () => {
  expect(scoreDocument(keys('aaxb'), keys('abb'), 2)).toEqual({ precision: 0.5, recall: 0.5, f1: 0.5 });
  expect(scoreDocument(keys('a'), keys('ab'), 10)).toEqual({ precision: 1, recall: 0.5, f1: 2 / 3 });
  expect(scoreDocument([], keys('a'))).toEqual({ precision: 0, recall: 0, f1: 0 });
});

test('nDCG of hits at ranks 2 and 3', () => {
  // (0.6309 + 0.5) ÷ (1 + 0.6309)
  expect(ndcg(keys('xab'), keys('ab'), 3)).toBeCloseTo(0.6934, 4);
  // 0.6309 ÷ (1 + 0.6309): the best order is cut at k too.
  expect(ndcg(keys('xab'), keys('abc'), 2)).toBeCloseTo(0.3869, 4);
  expect(ndcg(keys('ba'), keys('ab'), 10)).toBe(1);
});

test("Rolling's consistency", () => {
  expect(rollingConsistency(keys('abcd'), keys('abwxyz'))).toBe(0.4);
  const labellers = [keys('ab'), keys('ac'), keys('xy')];
  expect(consistencyWith(keys('ab'), labellers)).toBeCloseTo((1 + 0.5 + 0) / 3);
  expect(consistencyAmong(labellers)).toBeCloseTo((0.25 + 0.25 + 0) / 3);
});

test('micro-F1 pools the decisions, and macro-F1 averages the gold topics', () => {
  const topics = countByTopic([
    { suggested: keys('aa'), gold: keys('ab') },
    { suggested: keys('ax'), gold: keys('a') },
    { suggested: keys('ac'), gold: keys('c') },
    { suggested: [], gold: keys('cb') },
  ]);
  expect(topics.get('a')).toEqual({ hits: 2, suggested: 3, gold: 2 });
  expect(microScores(topics.values())).toEqual({ precision: 3 / 5, recall: 3 / 6, f1: 6 / 11 });
  expect(macroF1(topics.values())).toBeCloseTo((4 / 5 + 0 + 2 / 3) / 3);
});

test('mean and sample standard deviation', () => {
  expect(spread([1, 3, 5])).toEqual({ mean: 3, deviation: 2 });
  expect(spread([7])).toEqual({ mean: 7, deviation: 0 });
});
