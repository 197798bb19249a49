import { join } from 'node:path';
import { readPages } from '../../src/cli/pages.ts';
import { remember } from '../../src/indexers/resources.ts';
import { inChromium } from './chromium.ts';
import { corpus } from './inputs.ts';
import { atMost, figure, type Section } from './report.ts';

const INDEXERS = ['trees', 'bayes', 'svm', 'blend'];
const LINK = /\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;
const MOST_GROWTH = 12;
const MOST_BYTES = 1.5e9;

const files = new Map();

/** JSON Lines. An article's topics are those that its introduction links to. */
async function articles(data: string, count: number): Promise<Buffer> {
  const lines: string[] = [];
  for await (const { title, text = '', linked } of readPages([join(data, 'wikipedia/en')])) {
    const links = [...text.split(/^==/m, 1)[0].matchAll(LINK)];
    if (linked === false || links.length === 0) continue;
    const prose = text.replace(LINK, (_, target, anchor) => anchor ?? target);
    lines.push(JSON.stringify({ title, text: prose, topics: links.map(([, target]) => target) }));
    if (lines.length === count) return Buffer.from(lines.join('\n'));
  }
  throw new Error(`There are not ${count} articles.`);
}

const CORPORA = [
  {
    name: 'short documents',
    size: 210_000,
    run: async (job, data, grownTo) =>
      inChromium({ ...job, grownTo, documents: await corpus(data, 'reuters', 'train') }),
  },
  {
    name: 'articles',
    size: 10_000,
    run: async (job, data, count) =>
      inChromium(
        { ...job, file: 'articles.jsonl' },
        await remember(files, count, () => articles(data, count)),
      ),
  },
];

export const largeCorpora: Section = {
  id: 'large',
  onRequest: true,
  headings: ['Work', 'Training', 'Tagging', 'Peak memory', 'Model file', 'Growth of time', 'Reach'],
  rows: CORPORA.flatMap(({ name, size, run }) =>
    INDEXERS.map((indexer) => ({
      name: `\`${indexer}\`, ${size.toLocaleString('en')} ${name}`,
      async measure(data) {
        const job = { work: 'trainAndTag', name: indexer, allCores: true, watchesMemory: true };
        const results = [await run(job, data, size / 10), await run(job, data, size)];
        const both = (cell) => results.map(cell).join(' → ');
        const [small, large] = results.map(({ ms, taggingMs }) => ms + taggingMs);
        return [
          both(({ ms }) => figure(ms / 1000, ' s')),
          both(({ taggingMs }) => figure(taggingMs / 1000, ' s')),
          both(({ peakBytes }) => figure(peakBytes && peakBytes / 1e9, ' GB', peakBytes > MOST_BYTES)),
          both(({ modelBytes }) => figure(modelBytes / 1e6, ' MB')),
          ...atMost(large / small, MOST_GROWTH, '×'),
        ];
      },
    })),
  ),
};
