import { remember } from '../../src/indexers/resources.ts';
import { detectLanguage } from '../../src/text/detection.ts';
import { inChromium } from './chromium.ts';
import { corpus, textsOf, wordsOf } from './inputs.ts';
import { inNode, inPython } from './processes.ts';
import { atLeast, atMost, figure, type Section } from './report.ts';

/** Each language's timed texts, and the others that warm the compiler up. */
const TEXTS = {
  en: { timed: ['duc2001', 'test'], warmUp: ['kpcrowd', 'train'] },
  de: { timed: ['news-de', 'test'], warmUp: ['library-de', 'train'] },
};

/** The ratio is to the first peer. */
const TAGGING = [
  { indexer: 'tfidf', lang: 'en', peers: ['wink-nlp', 'compromise'], reach: 2 },
  { indexer: 'phrases', lang: 'en', peers: ['retext-keywords', 'rake-modified', 'YAKE'], reach: 2 },
  { indexer: 'wikipedia', lang: 'en', peers: ['retext-keywords'], reach: 1 },
];

/** `peer` names a learner in peers.py. */
const TRAINING = [
  { indexer: 'trees', corpus: 'reuters', peer: 'tree', part: 'fitting only', reach: 10 },
  { indexer: 'trees', corpus: 'reuters', peer: 'tree', part: 'from text to model', reach: 3 },
  { indexer: 'trees', corpus: 'news-de', lang: 'de', peer: 'tree', part: 'fitting only', reach: 10 },
  { indexer: 'svm', corpus: 'reuters', peer: 'svm', part: 'fitting only', reach: 2 },
  { indexer: 'svm', corpus: 'news-de', lang: 'de', peer: 'svm', part: 'fitting only', reach: 2 },
];
const TRAINING_PARTS = { 'fitting only': 'fittingMs', 'from text to model': 'ms' };

const BATCHES = [{ indexer: 'phrases', corpus: 'reuters', reach: 1.5 }];

const SCALING = [
  { indexer: 'phrases', work: 'tag', documents: 770 },
  { indexer: 'phrases', work: 'train', corpus: 'inspec', documents: 100 },
  { indexer: 'trees', work: 'train', documents: 770 },
  { indexer: 'tfidf', work: 'tag', words: 50_000 },
  { indexer: 'phrases', work: 'tag', words: 50_000 },
  { indexer: 'wikipedia', work: 'tag', words: 50_000 },
];
const MOST_GROWTH = 12;

const HOSTS = { Node: inNode, Chromium: inChromium };
const WARM_UP_DOCUMENTS = 300;
const PASSES = 3;
/** A pass this long is steady enough alone. */
const LONG_PASS_MS = 3000;

const timings = new Map();

/** The median pass. Rows with the same `key` share it. */
function timed(key: string, pass) {
  return remember(timings, key, async () => {
    const results = [await pass()];
    while (results[0]?.ms < LONG_PASS_MS && results.length < PASSES) results.push(await pass());
    return results.sort((first, second) => first.ms - second.ms)[results.length >> 1];
  });
}

/** Without the corpus's few strays in other languages, and without `lang`, so that detection is timed too. */
async function textsIn(data: string, lang: string, use: 'timed' | 'warmUp') {
  const documents = [];
  for (const { title, text, topics } of await corpus(data, ...TEXTS[lang][use])) {
    const found = await detectLanguage({ title, text }).catch(() => undefined);
    if (found === lang) documents.push({ title, text, topics });
  }
  return documents;
}

export async function warmUpTexts(data: string, lang = 'en') {
  return (await textsIn(data, lang, 'warmUp')).slice(0, WARM_UP_DOCUMENTS);
}

/** The same texts with topics that recur, for a per-topic learner, and now and then their own, for a ranker. */
async function warmUpLessons(data: string, lang = 'en') {
  return (await warmUpTexts(data, lang)).map((document, place) => ({
    ...document,
    topics: [...(place % 4 ? [] : document.topics.slice(0, 1)), `topic ${Math.floor(place / 30)}`],
  }));
}

async function taggingJob(data: string, lang: string) {
  return {
    work: 'tag',
    lang,
    documents: await textsIn(data, lang, 'timed'),
    warmUp: await warmUpTexts(data, lang),
  };
}

const millionsPerSecond = (words: number, result) => figure(result && words / result.ms / 1000, ' M');
const seconds = (ms: number | undefined) => figure(ms && ms / 1000, ' s');

export const tagging: Section = {
  id: 'speed-tagging',
  headings: ['Indexer', 'Words a second', 'Peers', 'Ratio to the first', 'Reach'],
  rows: Object.entries(HOSTS).flatMap(([host, run]) =>
    TAGGING.map(({ indexer, lang, peers, reach }) => ({
      name: `\`${indexer}\`, ${lang}, ${host}`,
      async measure(data) {
        const job = await taggingJob(data, lang);
        const words = wordsOf(job.documents).length;
        const names = [indexer, ...peers.filter((peer) => peer !== 'YAKE' || host === 'Node')];
        const results = [];
        for (const name of names) {
          const pass = () => (name === 'YAKE' ? inPython('yake', job) : run({ ...job, name }));
          results.push(await timed(`tag ${name} ${lang} ${host}`, pass));
        }
        const [own, ...others] = results.map((result) => millionsPerSecond(words, result));
        const listed = others.map((speed, place) => `${names[place + 1]} ${speed}`).join(', ');
        return [own, listed, ...atLeast(results[1] && results[1].ms / results[0].ms, reach, '×')];
      },
    })),
  ),
};

export const languages: Section = {
  id: 'speed-german',
  headings: ['Indexer', 'German words a second', 'English', 'Ratio', 'Reach'],
  rows: Object.entries(HOSTS).flatMap(([host, run]) =>
    ['tfidf', 'phrases'].map((indexer) => ({
      name: `\`${indexer}\`, ${host}`,
      async measure(data) {
        const speeds: number[] = [];
        for (const lang of ['de', 'en']) {
          const job = await taggingJob(data, lang);
          const { ms } = await timed(`tag ${indexer} ${lang} ${host}`, () => run({ ...job, name: indexer }));
          speeds.push(wordsOf(job.documents).length / ms / 1000);
        }
        return [...speeds.map((speed) => figure(speed, ' M')), ...atLeast(speeds[0] / speeds[1], 0.5, '×')];
      },
    })),
  ),
};

export const training: Section = {
  id: 'speed-training',
  headings: ['Work', 'Keyleaf', 'scikit-learn', 'Ratio', 'Reach'],
  rows: Object.entries(HOSTS).flatMap(([host, run]) =>
    TRAINING.map(({ indexer, corpus: name, lang, peer, part, reach }) => ({
      name: `\`${indexer}\`, ${name}, ${part}, ${host}`,
      async measure(data) {
        const documents = await corpus(data, name, 'train');
        const job = { work: 'train', lang, documents, warmUp: await warmUpLessons(data, lang) };
        const own = await timed(`train ${indexer} ${name} ${host}`, () =>
          run({ ...job, name: indexer, allCores: true }),
        );
        const other = await timed(`sklearn ${peer} ${name}`, () =>
          inPython('sklearn', { ...job, name: peer }),
        );
        const [ownMs, otherMs] = [own, other].map((result) => result?.[TRAINING_PARTS[part]]);
        return [seconds(ownMs), seconds(otherMs), ...atLeast(otherMs && otherMs / ownMs, reach, '×')];
      },
    })),
  ),
};

export const batch: Section = {
  id: 'speed-batch',
  headings: ['Batch', 'Chromium, two workers', 'Node, one thread', 'Ratio', 'Reach'],
  rows: BATCHES.map(({ indexer, corpus: name, reach }) => ({
    name: `\`${indexer}\`, ${name}`,
    async measure(data) {
      const job = {
        work: 'tag',
        name: indexer,
        documents: await corpus(data, name),
        warmUp: await warmUpTexts(data),
      };
      const pooled = await timed(`pool ${indexer} ${name}`, () => inChromium({ ...job, workers: 2 }));
      const alone = await timed(`alone ${indexer} ${name}`, () => inNode(job));
      return [seconds(pooled.ms), seconds(alone.ms), ...atLeast(alone.ms / pooled.ms, reach, '×')];
    },
  })),
};

export const scaling: Section = {
  id: 'scaling',
  headings: ['Work', 'Time', 'Peak memory', 'Growth of time', 'Of memory', 'Reach'],
  rows: SCALING.map(
    ({ indexer, work, documents, words, corpus: from = words ? 'semeval2010' : 'reuters' }) => {
      const size = words ? `a text of ${words.toLocaleString('en')} words` : `${documents} documents`;
      const name = `\`${indexer}\` ${work === 'tag' ? 'tags' : 'trains on'} ${size}`;
      return {
        name,
        async measure(data) {
          const all = await corpus(data, from, 'train');
          const warmUp = await (work === 'train' ? warmUpLessons(data) : warmUpTexts(data));
          const results = [];
          for (const factor of [1, 10]) {
            const input = words ? textsOf(all, words * factor) : all.slice(0, documents * factor);
            results.push(
              await timed(`${name} ${factor}`, () =>
                inNode({ work, name: indexer, documents: input, warmUp }),
              ),
            );
          }
          const [small, large] = results;
          return [
            results.map(({ ms }) => seconds(ms)).join(' → '),
            results.map(({ peakBytes }) => `${Math.round(peakBytes / 1e6)} MB`).join(' → '),
            atMost(large.ms / small.ms, MOST_GROWTH, '×')[0],
            ...atMost(large.peakBytes / small.peakBytes, MOST_GROWTH, '×'),
          ];
        },
      };
    },
  ),
};
