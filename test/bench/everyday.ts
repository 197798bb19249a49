import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inChromium } from './chromium.ts';
import { corpus } from './inputs.ts';
import { atMost, figure, type Section } from './report.ts';

const COMMAND = join(import.meta.dirname, '../../lib/cli/main.js');
const FIXTURES = join(import.meta.dirname, '../fixtures/documents');
const MOST_GROWTH = 12;

function commandMs(args: string[], input = ''): number {
  const start = performance.now();
  execFileSync(process.execPath, [COMMAND, ...args], { input, stdio: ['pipe', 'ignore', 'ignore'] });
  return performance.now() - start;
}

const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : figure(ms / 1000, ' s'));
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

const oneFile = (name: string, write) => (folder, documents) =>
  writeFileSync(join(folder, name), write(documents));
const fileEach = (extension: string, write) => (folder, documents) =>
  documents.forEach(
    (document, place) => void writeFileSync(join(folder, `${place}.${extension}`), write(document)),
  );
const copies = (name: string) => (folder, documents) =>
  documents.forEach((_, place) => void cpSync(join(FIXTURES, name), join(folder, `${place}-${name}`)));

const READERS = [
  {
    name: 'JSON Lines',
    size: 1000,
    write: oneFile('all.jsonl', (all) => all.map((one) => JSON.stringify(one)).join('\n')),
  },
  {
    name: 'CSV',
    size: 1000,
    write: oneFile('all.csv', (all) =>
      ['title,text', ...all.map(({ title, text }) => [title, text].map(quoted))].join('\n'),
    ),
  },
  { name: 'Text files', size: 300, write: fileEach('txt', ({ title, text }) => `${title}\n\n${text}`) },
  { name: 'Markdown', size: 300, write: fileEach('md', ({ title, text }) => `# ${title}\n\n${text}`) },
  {
    name: 'HTML',
    size: 300,
    write: fileEach('html', ({ title, text }) => `<h1>${escaped(title)}</h1><p>${escaped(text)}`),
  },
  { name: 'PDF', size: 30, write: copies('bogs.pdf') },
  { name: 'Word', size: 30, write: copies('bees.docx') },
];

const STARTS = [
  ['--help'],
  ...['tfidf', 'phrases', 'wikipedia'].map((indexer) => ['tag', '-', '--indexer', indexer]),
];

export const startUp: Section = {
  id: 'start-up',
  headings: ['Command', 'Time'],
  rows: STARTS.map((args) => ({
    name: `\`keyleaf ${args.join(' ')}\``,
    async measure() {
      const times = [1, 2, 3].map(() => commandMs(args, 'Otters hunt fish in the river.'));
      return [duration(times.sort((first, second) => first - second)[1])];
    },
  })),
};

export const readers: Section = {
  id: 'readers',
  headings: ['Format', 'Documents', 'Time', 'Growth', 'Reach'],
  rows: READERS.map(({ name, size, write }) => ({
    name,
    async measure(data) {
      const documents = (await corpus(data, 'reuters')).filter(({ text }) => text.length > 20);
      const scratch = mkdtempSync(join(tmpdir(), 'keyleaf-readers-'));
      const sizes = [size, 10 * size];
      const times = sizes.map((count) => {
        const folder = join(scratch, String(count));
        mkdirSync(folder);
        write(
          folder,
          Array.from({ length: count }, (_, place) => ({
            ...documents[place % documents.length],
            id: String(place),
          })),
        );
        return commandMs(['tag', folder, '--indexer', 'tfidf']);
      });
      rmSync(scratch, { recursive: true });
      return [
        sizes.join(' → '),
        times.map(duration).join(' → '),
        ...atMost(times[1] / times[0], MOST_GROWTH, '×'),
      ];
    },
  })),
};

const COLLECTION_SIZES = [10_000, 100_000];
/** As `timed/collection.js` names them. */
const COLLECTION_STEPS = [
  'Import',
  'Tag with tfidf',
  'Search',
  'Least certain first',
  'Save',
  'Open saved',
  'Export project',
  'Open project file',
];
let collectionRuns: Promise<Record<string, number>[]> | undefined;

async function runCollections(data: string) {
  const documents = await corpus(data, 'reuters');
  const runs = [];
  for (const count of COLLECTION_SIZES) {
    const lines = Array.from({ length: count }, (_, place) => {
      const { title, text, topics } = documents[place % documents.length];
      return JSON.stringify({ id: String(place), title, text: `${text} Copy ${place}.`, topics });
    });
    runs.push(await inChromium({ work: 'collection', file: 'all.jsonl' }, Buffer.from(lines.join('\n'))));
  }
  return runs;
}

export const collection: Section = {
  id: 'collection',
  headings: ['Step', 'Time', 'Growth', 'Reach'],
  rows: COLLECTION_STEPS.map((name) => ({
    name,
    async measure(data) {
      collectionRuns ??= runCollections(data);
      const times = (await collectionRuns).map((run) => run[name]);
      return [times.map(duration).join(' → '), ...atMost(times[1] / times[0], MOST_GROWTH, '×')];
    },
  })),
};
