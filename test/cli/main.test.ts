import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines } from '../corpus/memory-file.ts';
import { folderWith } from './folder.ts';

/** The built command, as users run it. */
const MAIN = resolve('lib/cli/main.js');
const GLACIER = 'The glacier melts. Snow feeds the glacier.';
const GLETSCHER = 'Der Gletscher schmilzt. Schnee nährt den Gletscher.';
const JAPANESE = '氷河は毎年少しずつ小さくなっています。';

function keyleaf(cwd, command, input = '') {
  const run = spawnSync(process.execPath, [MAIN, ...command.split(' ')], { cwd, input, encoding: 'utf8' });
  const results = run.stdout.split('\n').filter(Boolean);
  return { status: run.status, stderr: run.stderr, results: results.map((line) => JSON.parse(line)) };
}

test('tag reads standard input and folders in order, and says what it skipped', () => {
  const folder = folderWith({ 'in/b.txt': GLACIER, 'in/a/c.txt': GLACIER, 'in/d.png': '', 'in/.e.txt': '' });
  const { status, results, stderr } = keyleaf(folder, 'tag - in --indexer tfidf --top 1', GLACIER);
  const topics = [{ label: 'glacier', score: expect.any(Number) }];
  expect(results).toEqual(
    ['-', join('in/a/c.txt'), join('in/b.txt')].map((id) => ({ id, lang: 'en', topics })),
  );
  expect(stderr).toContain('d.png');
  expect(status).toBe(0);
});

test('a bad document or file does not stop the others', () => {
  const folder = folderWith({ 'a.txt': JAPANESE, 'b.jsonl': '{', 'c.txt': GLACIER });
  const { status, results, stderr } = keyleaf(folder, 'tag . --indexer tfidf');
  expect(results[0]).toEqual({ id: 'a.txt', topics: [], error: expect.stringContaining('script') });
  expect(results[1].topics[0].label).toBe('glacier');
  expect(stderr).toContain('b.jsonl, line 1');
  expect(status).toBe(1);
});

test('subfolders are topics on request, and a bad file does not stop the training', () => {
  const files = Array.from({ length: 20 }, (_, at) =>
    at % 2 ? [`in/ice/${at}.txt`, GLACIER] : [`in/bees/${at}.txt`, 'The bees fill the hive with honey.'],
  );
  const folder = folderWith({ ...Object.fromEntries(files), 'in/ice/bad.pdf': 'x' });
  const { status, stderr } = keyleaf(folder, 'train in --folder-topics --indexer trees --out m');
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad.pdf is damaged')]);
  expect(keyleaf(folder, 'tag - --model m', GLACIER).results[0].topics).toMatchObject([{ label: 'ice' }]);
});

test('a model is trained on one split and tags another', () => {
  const training = Array.from({ length: 40 }, (_, at) =>
    at % 2 ? { text: GLACIER, topics: ['ice'] } : { text: 'The otter swims.', topics: ['animals'] },
  );
  const documents = [
    ...[...training, { text: JAPANESE }].map((document) => ({ ...document, split: 'train' })),
    { id: 'new', text: 'The otter swims home.', split: 'test' },
  ];
  const folder = folderWith({ 'a.jsonl': jsonLines(documents) });
  const trained = keyleaf(folder, 'train a.jsonl --indexer trees --split train --out models/m');
  expect(trained.stderr).toMatch(/Left out a.jsonl:41.*\nTrained trees on 40 documents/);
  expect(keyleaf(folder, 'tag a.jsonl --model models/m --split test').results).toMatchObject([
    { id: 'new', topics: [{ label: 'animals' }] },
  ]);
});

test('a pack that the user built takes the place of the bundled one', () => {
  const pages = Array.from({ length: 60 }, (_, at) => ({
    title: `Valley ${at}`,
    text: at % 3 ? 'A [[river]] runs through the town.' : 'The [[Valley ice|glacier]] feeds a [[river]].',
  }));
  const folder = folderWith({ 'pages.jsonl': jsonLines(pages), 'a.txt': GLACIER });
  expect(keyleaf(folder, 'pack pages.jsonl --lang en --out mine').stderr).toContain('60 documents');
  expect(readdirSync(join(folder, 'mine'))).toEqual(['anchors.pack', 'articles.pack', 'words.pack']);
  const { results } = keyleaf(folder, 'tag a.txt --indexer wikipedia --packs mine');
  expect(results[0].topics[0].label).toBe('Valley ice');
  const german = (options) => keyleaf(folder, `tag - --indexer wikipedia${options}`, GLETSCHER);
  expect(german(' --packs mine')).toEqual({ ...german(''), status: 0 });
});

test('a collection may mix languages, in tag, train and evaluate', () => {
  const documents = Array.from({ length: 40 }, (_, at) => ({
    text: [GLACIER, GLETSCHER, 'The otter swims to the bank.', 'Der Otter schwimmt zum Ufer.'][at % 4],
    topics: [at % 4 < 2 ? 'ice' : 'animals'],
  }));
  const folder = folderWith({ 'a.jsonl': jsonLines(documents) });
  keyleaf(folder, 'train a.jsonl --indexer trees --out m');
  expect(keyleaf(folder, 'tag a.jsonl --model m').results).toMatchObject(
    documents.map(({ topics: [label] }, at) => ({ lang: at % 2 ? 'de' : 'en', topics: [{ label }] })),
  );
  const [{ runs }] = keyleaf(folder, 'evaluate a.jsonl --indexer trees --folds 5 --json').results;
  expect(runs[0].summary.micro.f1).toBe(1);
  expect(keyleaf(folder, 'tag - --lang en', GLETSCHER).results[0].lang).toBe('en');
});

test.each([
  ['tag a.jsonl gone.txt', 'Cannot read gone.txt: no such file or directory'],
  ['tag a.jsonl --top 0', 'whole number of 1 or more'],
  ['tag a.jsonl --indexer oak', 'Allowed choices are'],
  ['tag a.jsonl --indexer trees', 'Train it first'],
  ['tag a.jsonl --split dev', 'No document is in the split "dev". These are there: test.'],
  ['tag a.jsonl --model old', 'not a Keyleaf model'],
  ['tag a.jsonl --packs gone', 'Cannot read gone'],
  ['train a.jsonl --indexer tfidf --split dev --out old', 'No document is in the split'],
  ['train a.jsonl --indexer tfidf --out ./a.jsonl', 'is one of the inputs'],
  ['train a.jsonl --indexer tfidf --out .', 'not an ordinary file'],
  ['pack a.jsonl --lang en --out .', 'a.jsonl, line 1: the field "title" is missing'],
  ['site gone --out new', 'Cannot read gone'],
  ['tga a.jsonl', "unknown command 'tga'"],
])('%s fails in one line and changes no file', (command, message) => {
  const files = { 'a.jsonl': jsonLines([{ text: GLACIER, split: 'test' }]), old: 'earlier work' };
  const folder = folderWith(files);
  const { status, results, stderr } = keyleaf(folder, command);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  expect([status, results]).toEqual([1, []]);
  const after = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(after)).toEqual(files);
});

test('a closed pipe is no error', async () => {
  const cwd = folderWith({ 'a.jsonl': jsonLines(Array(20_000).fill({ text: GLACIER })) });
  const child = spawn(process.execPath, [MAIN, 'tag', 'a.jsonl', '--indexer', 'tfidf'], { cwd });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('without a command it serves the page on loopback', async () => {
  const child = spawn(process.execPath, [MAIN, '--port', '0']);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'readable');
  const address = new URL(String(child.stdout.read()));
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toBe(readFileSync('dist/index.html', 'utf8'));
  expect((await fetch(new URL('..%2fpackage.json', address))).status).toBe(404);
  expect(keyleaf('.', `--port ${address.port}`).stderr).toContain('address already in use');
});

test('--vocabulary gives URIs, and a model trained with it needs it no more', () => {
  const folder = folderWith({
    'terms.tsv': '<urn:x:1>\tGlaciers\n<urn:x:2>\tOtters\n',
    'in.jsonl': jsonLines([{ text: GLACIER, topics: ['urn:x:1'] }]),
  });
  const topics = [{ label: 'Glaciers', uri: 'urn:x:1', score: expect.any(Number) }];
  expect(keyleaf(folder, 'tag - --vocabulary terms.tsv', GLACIER).results).toEqual([
    { id: '-', lang: 'en', topics },
  ]);
  const train = 'train in.jsonl --indexer thesaurus --vocabulary terms.tsv --out';
  expect(keyleaf(folder, `${train} terms.tsv`).stderr).toContain('one of the inputs');
  keyleaf(folder, `${train} a.model`);
  expect(keyleaf(folder, 'tag - --model a.model', GLACIER).results).toEqual([
    { id: '-', lang: 'en', topics },
  ]);
});
