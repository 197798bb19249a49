import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { assetsOnDisk } from '../../src/cli/assets.ts';
import { createJudge, summarise } from '../../src/evaluation/results.ts';
import { evaluate } from '../../src/evaluation/run.ts';
import { folderWith } from '../cli/folder.ts';

const ICE = { text: 'The glacier melts. Snow feeds the glacier.', topics: ['glaciers', 'climate'] };
const OTTER = { text: 'It is an otter.', topics: ['animals'] };
const DOCUMENTS = Array.from({ length: 42 }, (_, place) => ({
  ...(place % 2 ? OTTER : ICE),
  id: String(place),
  title: '',
  split: place < 40 ? 'train' : 'test',
}));
const BUNDLED = { indexer: 'tfidf', untrained: true };
const TREES = { indexer: 'trees' };
const run = (options, documents = DOCUMENTS) => evaluate(assetsOnDisk(), documents, options);

test('an extractor and a learner, worked out on paper', async () => {
  const { runs, folds } = await run({ contestants: [BUNDLED, TREES], k: 1, reachable: true });
  const [tfidf, trees] = runs;
  expect(folds).toEqual([{ train: 40, test: 2 }]);
  expect(
    tfidf.documents.map(({ ranked }) => ranked.map(({ label, hit }) => [label.toLowerCase(), hit])),
  ).toEqual([
    [
      ['glacier', true],
      ['snow', false],
    ],
    [['otter', false]],
  ]);
  expect(tfidf.summary).toMatchObject({
    precision: { mean: 0.25, deviation: expect.closeTo(Math.sqrt(0.125)) },
    recall: { mean: 0.25 },
    micro: { f1: 1 / 3 },
    macroF1: 1 / 3,
    f1AtK: { mean: 1 / 3 },
    ndcg: 0.5,
    reachable: 0.25,
  });
  expect(tfidf.cost.modelBytes).toBeUndefined();
  expect(trees.summary).toMatchObject({
    micro: { f1: 1 },
    f1AtK: { mean: expect.closeTo(5 / 6) },
    reachable: 1,
  });
  expect(trees.cost.modelBytes).toBeGreaterThan(0);
});

test('topics below the threshold count for F1@k only', async () => {
  const [{ documents, summary }] = (await run({ contestants: [TREES], k: 3 })).runs;
  expect(documents.map(({ given, ranked }) => [given, ranked.length])).toEqual([
    [2, 3],
    [1, 3],
  ]);
  expect([summary.f1.mean, summary.f1AtK.mean]).toEqual([1, (0.8 + 0.5) / 2]);
});

test('exact matching keeps the plural apart', async () => {
  expect((await run({ contestants: [BUNDLED], matching: 'exact' })).runs[0].summary.recall.mean).toBe(0);
});

test('no scored document is learned from', async () => {
  const leaky = DOCUMENTS.map((document) =>
    document.split === 'test' ? { ...ICE, ...document, topics: ['secret'] } : document,
  );
  expect((await run({ contestants: [TREES], reachable: true }, leaky)).runs[0].summary.reachable).toBe(0);
});

test('cross-validation gives each document a result, in order, and keeps the peak of memory', async () => {
  const readings = [5, 9];
  const gauge = () => () => readings.shift() ?? 1;
  const [{ documents, cost }] = (
    await run({ contestants: [TREES], protocol: { kind: 'folds', folds: 3 }, gauge })
  ).runs;
  expect(documents.map(({ id }) => id)).toEqual(DOCUMENTS.map(({ id }) => id));
  expect(cost.memoryBytes).toBe(9);
});

test('a contestant that fails stops no other, but an abort stops all', async () => {
  const { runs, failures } = await run({ contestants: [{ ...TREES, untrained: true }, BUNDLED] });
  expect(runs.map(({ indexer }) => indexer)).toEqual(['tfidf']);
  expect(failures).toMatchObject([{ indexer: 'trees', message: expect.stringContaining('Train it') }]);
  await expect(run({ contestants: [BUNDLED], signal: AbortSignal.abort() })).rejects.toThrow('abort');
});

test('topics may be URIs, and consistency needs two labellers', () => {
  const uri = 'https://example.org/c/1';
  const documents = [
    { id: 'a', topics: [uri], annotators: [[uri, 'b'], [uri, 'c'], []] },
    { id: 'b', topics: ['x'], annotators: [['x']] },
  ];
  const judge = createJudge(documents, 'stemmed');
  const reply = { ranked: [{ label: 'rice', uri }, { label: 'b' }], given: 2, lang: 'en' };
  const { recall, consistency } = summarise(
    documents.map((document) => judge(document, reply)),
    2,
  );
  expect([recall.mean, consistency]).toEqual([0.5, { indexer: 0.75, labellers: 0.5 }]);
});

test('the command prints a table or JSON, and names what is wrong', () => {
  const lines = [...DOCUMENTS, { text: 'Unlabelled.' }].map((document) => JSON.stringify(document));
  const cwd = folderWith({ 'a.jsonl': lines.join('\n') });
  const keyleaf = (options) =>
    spawnSync(process.execPath, [resolve('lib/cli/main.js'), 'evaluate', 'a.jsonl', ...options.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
  const { stdout, stderr, status } = keyleaf('--indexer tfidf:untrained,trees');
  expect(stdout).toContain('40 to train on, 2 scored');
  expect(stdout).toMatch(/^Precision +25\.0 ± 35\.4 +100\.0 ± 0\.0$/m);
  expect(stdout).toMatch(/^Working memory +\d+ MB +\d+ MB$/m);
  expect([stderr, status]).toEqual(['Left out 1 document without topics.\n', 0]);

  const json = JSON.parse(keyleaf('--indexer trees --test-share 0.5 --per-document').stdout);
  expect(json.runs[0].documents).toHaveLength(21);
  expect(keyleaf('--indexer trees,oak')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"oak"'),
  });
  expect(keyleaf('--indexer trees --folds 2 --test-share 0.1').stderr).toContain('cannot be used with');
});

test('training documents are scored apart from held-out ones', async () => {
  const swapped = DOCUMENTS.map((each) => (each.split === 'test' ? { ...each, topics: ['ships'] } : each));
  const { runs } = await run({ contestants: [TREES, BUNDLED], trainingSample: 10 }, swapped);
  expect(runs[0]).toMatchObject({ training: { f1: { mean: 1 } }, summary: { f1: { mean: 0 } } });
  expect(runs[0].documents).toHaveLength(2);
  expect(runs[1].training).toBeUndefined();
});
