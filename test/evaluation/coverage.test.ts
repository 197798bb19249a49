import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { assetsOnDisk } from '../../src/cli/assets.ts';
import { correlation, rankAgreement } from '../../src/evaluation/coverage/correlation.ts';
import { coverageOf, pooledWords, topicKeywordsOf } from '../../src/evaluation/coverage/equations.ts';
import { topicCoverage } from '../../src/evaluation/coverage/run.ts';
import { CountMatrixBuilder } from '../../src/learn/sparse.ts';
import { folderWith } from '../cli/folder.ts';
import { jsonLines } from '../corpus/memory-file.ts';

const DOCUMENTS = [
  'The glacier is under the snow. It is the snow of the glaciers.',
  'The glacier is in the valley.',
  'The glacier is on the mountain.',
  'The otter is in the river. It is the river of the otters.',
  'The otter is with the fish.',
].map((text, place) => ({ id: String(place), title: '', text, lang: 'en', topics: [] }));
const run = (options, documents = DOCUMENTS) =>
  topicCoverage(assetsOnDisk(), documents, { indexers: [{ indexer: 'tfidf' }], topics: [2], ...options });
const keywordsOf = ({ clusters }) => clusters.map(({ keywords }) => keywords.map(({ word }) => word));
const methodOf = ({ methods }, wanted) => methods.find(({ name }) => name === wanted);

test('equation 1 is the mean over the topics that have keywords', () => {
  const keywords = [['a', 'b'], ['c', 'd', 'e', 'f'], []];
  const extracted = [['a', 'x', 'b'], ['y', 'c'], ['z']];
  expect([1, 2, 3].map((k) => coverageOf(keywords, extracted, k))).toEqual([1 / 4, 3 / 8, 5 / 8]);
});

test('equation 2 gives 0 to a word in every document that DF counts', () => {
  const counts = new CountMatrixBuilder();
  for (const row of [[0, 0, 1, 1], [0, 0, 2, 3], [0, 2], [1], [1], [1]]) {
    for (const column of row) counts.add(column);
    counts.endRow();
  }
  const keywords = (scope) => topicKeywordsOf(counts.finish(), ['a', 'b', 'c', 'd'], [[0, 1, 2]], scope, 9);
  // b: 2 ln 3, d: ln 3, c: 2 ln 1.5, a: 5 ln 1.
  expect(keywords('cluster')).toEqual([['b', 'd', 'c']]);
  // a: 5 ln 2, c: 2 ln 3, d: ln 6, b: 2 ln 1.5.
  expect(keywords('collection')).toEqual([['a', 'c', 'd', 'b']]);
});

test('a word earns 1 ÷ rank, once from each document', () => {
  // c: 1/2 + 1, a and b: 1, d: 1/2.
  const ballots = [
    [
      ['b', 'a'],
      ['b', 'c'],
    ],
    [['c'], ['d']],
  ];
  expect(pooledWords(ballots, 3)).toEqual(['c', 'a', 'b']);
});

test('correlations on paper', () => {
  expect(correlation([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5);
  expect(correlation([0.1, 0.1, 0.1], [1, 2, 3])).toBeUndefined();
  expect(rankAgreement([1, 2, 3], [1, 3, 2])).toBeCloseTo(1 / 3);
  expect(rankAgreement([1, 1, 3], [1, 2, 3])).toBeCloseTo(2 / Math.sqrt(6));
  expect(rankAgreement([1], [1])).toBeUndefined();
});

test('documents without labels, worked out on paper', async () => {
  const foreign = { id: 'x', title: '', text: '氷河は毎年少しずつ小さくなっています。', topics: [] };
  const { clusterings, answered, unreadable } = await run({ k: 2 }, [...DOCUMENTS, foreign]);
  expect([answered, unreadable]).toEqual([0, 1]);
  expect(keywordsOf(clusterings[0])).toEqual([
    ['snow', 'mountain', 'valley'],
    ['river', 'fish'],
  ]);
  const frequent = methodOf(clusterings[0], 'frequent words');
  // Glacier and mountain cover one of three; fish and otter one of two.
  expect(frequent.coverage).toBeCloseTo((1 / 3 + 1 / 2) / 2);
  expect(frequent.recallCurve).toBeUndefined();
  expect(methodOf(clusterings[0], 'tfidf').coverageCurve.at(-1)).toBe(1);
});

test('recall counts only the labelled documents, and labels are split into words', async () => {
  const documents = [{ ...DOCUMENTS[0], topics: ['glaciers', 'fall of the snow'] }, ...DOCUMENTS.slice(1)];
  const [clustering] = (await run({}, documents)).clusterings;
  expect(methodOf(clustering, 'tfidf').recallCurve[9]).toBe(0.5);
  expect(clustering.clusters[0].extracted.labels).toEqual(['fall', 'glacier', 'snow']);
});

test('titles that are the answers are read by nothing else', async () => {
  const documents = DOCUMENTS.map((document) => ({ ...document, title: 'Glaciers of the moon' }));
  const [clustering] = (await run({ answers: 'titles', idf: 'collection' }, documents)).clusterings;
  expect(methodOf(clustering, 'tfidf').recallCurve[9]).toBeCloseTo((3 * 0.5) / 5);
  expect(keywordsOf(clustering).flat()).not.toContain('moon');
});

test('preset keywords are the topics', async () => {
  const [clustering] = (await run({ presets: ['Otters; the moon', '', 'glacier', 'desert'] })).clusterings;
  expect(clustering.clusters.map(({ size }) => size)).toEqual([2, 3, 0]);
  expect(methodOf(clustering, 'tfidf').coverage).toBe((1 / 2 + 1 + 0) / 3);
});

test.each([
  [{ topics: [7] }, 'too few'],
  [{ topics: [] }, 'from 1 to 100'],
  [{ j: 1.5 }, 'j must be'],
  [{ clustering: 'ward' }, 'k-means or k-medoids'],
  [{ presets: [' , '] }, 'preset topics'],
  [{ presets: ['desert'] }, 'None of the preset'],
  [{ answers: 'titles' }, 'has a title'],
  [{ indexers: [{ indexer: 'trees' }] }, 'Train it first'],
])('%j is refused', (options, message) => expect(run(options)).rejects.toThrow(message));

test('the command prints what the library gives, and takes a model', async () => {
  const cwd = folderWith({ 'in.jsonl': jsonLines(DOCUMENTS) });
  const keyleaf = (command) =>
    spawnSync(process.execPath, [resolve('lib/cli/main.js'), ...command.split(' ')], {
      cwd,
      encoding: 'utf8',
    }).stdout;
  const command = 'coverage in.jsonl --topics 2 --top 2 --indexer tfidf';
  expect(JSON.parse(keyleaf(`${command} --json`))).toEqual(await run({ k: 2 }));
  keyleaf('train in.jsonl --indexer tfidf --out own.model');
  expect(keyleaf(`${command}:untrained --model own.model`)).toMatch(
    /\ntfidf .*\ntfidf:trained .*\nfrequent words +0.417/,
  );
});
