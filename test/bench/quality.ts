import { join } from 'node:path';
import { assetsOnDisk, prepareExperiment, readVocabularyFile, runContestant } from '../../lib/node.js';
import { mean } from '../../src/evaluation/measures.ts';
import { createJudge, type Summary, summarise } from '../../src/evaluation/results.ts';
import { remember } from '../../src/indexers/resources.ts';
import { corpus } from './inputs.ts';
import { inPython } from './processes.ts';
import { atLeast, figure, type Section } from './report.ts';
import { PEERS } from './timed/peers.js';

const AGROVOC = 'agrovoc_en.rdf.gz';
/** The npm extractors know only English, and retext-keywords is too slow for whole papers. */
const YAKE = ['YAKE'];
const EXTRACTORS = ['YAKE', 'retext-keywords', 'rake-modified'];

const EXTRACTION = [
  { corpus: 'inspec', peers: EXTRACTORS, bundled: 38, trained: 46 },
  { corpus: 'semeval2010', peers: YAKE, bundled: 24, trained: 30 },
  { corpus: 'duc2001', peers: EXTRACTORS, bundled: 28 },
  { corpus: 'kdd', peers: EXTRACTORS, bundled: 13, trained: 16 },
  { corpus: 'citeulike', peers: YAKE, trained: 30 },
  { corpus: 'news-de', lang: 'de', peers: YAKE, bundled: 14 },
];

const WIKI20 = { indexer: 'wikipedia', corpus: 'wiki20', measure: 'Consistency', k: 5, matching: 'exact' };
const CONTROLLED = [
  { ...WIKI20, how: 'leave one out', protocol: { kind: 'folds', folds: 'all' }, reach: 32 },
  { ...WIKI20, how: 'bundled', untrained: true, reach: 27 },
  { indexer: 'wikipedia', corpus: 'wikipedia-topics', how: 'trained', peer: 'YAKE', reach: 45 },
  { indexer: 'thesaurus', corpus: 'fao', how: 'trained', vocabulary: AGROVOC, reach: 30 },
];

/** scikit-learn is too slow for its thousands of topics. */
const LIBRARY = { corpus: 'library-de', lang: 'de', measure: 'F1@k', k: 5 };

/** `peer` names a learner in peers.py. */
const ASSIGNMENT = [
  { indexer: 'trees', corpus: 'reuters', peer: 'tree', reach: 83 },
  { indexer: 'bayes', corpus: 'reuters', peer: 'bayes', reach: 78 },
  { indexer: 'svm', corpus: 'reuters', peer: 'svm', reach: 88 },
  { indexer: 'blend', corpus: 'reuters', peer: 'svm', reach: 89, macroReach: 60 },
  { indexer: 'trees', corpus: 'news-de', lang: 'de', peer: 'tree', reach: 47 },
  { indexer: 'bayes', corpus: 'news-de', lang: 'de', peer: 'bayes' },
  { indexer: 'svm', corpus: 'news-de', lang: 'de', peer: 'svm' },
  { indexer: 'blend', corpus: 'news-de', lang: 'de', peer: 'svm', reach: 60 },
  { ...LIBRARY, indexer: 'trees' },
  { ...LIBRARY, indexer: 'bayes' },
  { ...LIBRARY, indexer: 'svm' },
  { ...LIBRARY, indexer: 'blend', reach: 29 },
];

const CURVES = [
  { indexer: 'phrases', corpus: 'inspec' },
  { indexer: 'phrases', corpus: 'kdd' },
  { indexer: 'wikipedia', corpus: 'wikipedia-topics' },
  { indexer: 'thesaurus', corpus: 'fao', vocabulary: AGROVOC },
];
const CURVE_SEEDS = { 5: [1, 2, 3], 20: [1, 2, 3], 50: [1, 2], 200: [1] };
/** With this many documents, training must not fall below the bundled ranker. */
const CURVE_SAFE_FROM = 20;

const MEASURES = {
  'F1@k': (summary: Summary) => summary.f1AtK.mean,
  'Micro-F1': (summary: Summary) => summary.micro.f1,
  'Macro-F1': (summary: Summary) => summary.macroF1,
  Consistency: (summary: Summary) => summary.consistency?.indexer,
};

const summaries = new Map();
const vocabularies = new Map();

/** Sections that ask for the same run share it. */
function ours(data: string, row): Promise<Summary> {
  const { indexer, untrained, protocol, matching, k, seed, maxTraining, lang } = row;
  const contestant = { indexer, untrained };
  const options = { contestants: [contestant], protocol, matching, k, seed, maxTraining, lang };
  return remember(summaries, JSON.stringify([row.corpus, row.vocabulary, options]), async () => {
    const experiment = await prepareExperiment(await corpus(data, row.corpus), options);
    const vocabulary =
      row.vocabulary &&
      (await remember(vocabularies, row.vocabulary, () =>
        readVocabularyFile(join(data, 'vocabularies', row.vocabulary)),
      ));
    return (await runContestant(assetsOnDisk(), experiment, contestant, { vocabulary })).summary;
  });
}

/** A peer's topics for the test split, scored by the same code as ours. Undefined if it is not installed. */
async function theirs(data: string, row, peer: string): Promise<Summary | undefined> {
  const { matching = 'stemmed', k = 10, lang = 'en' } = row;
  const tested = await corpus(data, row.corpus, 'test');
  let topics: string[][] | undefined;
  if (peer === 'YAKE') topics = (await inPython('yake', { work: 'tag', documents: tested, lang }))?.topics;
  else if (peer in PEERS) topics = tested.map(await PEERS[peer]());
  else {
    const documents = await corpus(data, row.corpus, 'train');
    topics = (await inPython('sklearn', { work: 'train', name: peer, documents, tested }))?.topics;
  }
  const judge = createJudge(tested, matching);
  const results = topics?.map((labels, place) =>
    judge(tested[place], { ranked: labels.map((label) => ({ label })), given: labels.length, lang }),
  );
  return results && summarise(results, k);
}

function points(summary: Summary | undefined, measure = 'F1@k'): number | undefined {
  return summary && 100 * MEASURES[measure](summary);
}

function against(value: number | undefined, reach: number | undefined): string[] {
  return reach === undefined ? [figure(value), ''] : atLeast(value, reach);
}

export const extraction: Section = {
  id: 'extraction',
  headings: [
    'Corpus',
    '`phrases`, bundled',
    'Reach',
    '`phrases`, trained',
    'Reach',
    '`tfidf`',
    ...EXTRACTORS,
  ],
  rows: EXTRACTION.map((row) => ({
    name: row.corpus,
    async measure(data) {
      // Nothing is timed here, so Python works beside us.
      const [peers, bundled, trained, tfidf] = await Promise.all([
        Promise.all(
          EXTRACTORS.map(async (peer) =>
            row.peers.includes(peer) ? figure(points(await theirs(data, row, peer))) : '',
          ),
        ),
        ours(data, { ...row, indexer: 'phrases', untrained: true }),
        row.trained && ours(data, { ...row, indexer: 'phrases' }),
        ours(data, { ...row, indexer: 'tfidf', untrained: true }),
      ]);
      return [
        ...against(points(bundled), row.bundled),
        ...(trained ? against(points(trained), row.trained) : ['', '']),
        figure(points(tfidf)),
        ...peers,
      ];
    },
  })),
};

export const controlled: Section = {
  id: 'controlled',
  headings: ['Indexer and corpus', 'Measure', 'Keyleaf', 'Reach', 'Peer'],
  rows: CONTROLLED.map((row) => ({
    name: `\`${row.indexer}\`, ${row.corpus}, ${row.how}`,
    async measure(data) {
      const [peer, own] = await Promise.all([row.peer && theirs(data, row, row.peer), ours(data, row)]);
      const labellers =
        row.measure === 'Consistency' ? `the teams ${figure(100 * own.consistency.labellers)}` : '';
      return [
        `${row.measure ?? 'F1'}@${row.k ?? 10}`,
        ...atLeast(points(own, row.measure), row.reach),
        row.peer ? `${row.peer} ${figure(points(peer))}` : labellers,
      ];
    },
  })),
};

export const thesis: Section = {
  id: 'thesis',
  headings: ['Indexer and corpus', 'Precision', 'Recall', 'F1@10', 'Maui on Zeit.de'],
  rows: ['bundled', 'trained'].map((how) => ({
    name: `\`wikipedia\`, news-de, ${how}`,
    async measure(data) {
      const row = { indexer: 'wikipedia', corpus: 'news-de', lang: 'de', untrained: how === 'bundled' };
      const summary = await ours(data, row);
      const { precision, recall } = summary.micro;
      return [precision.toFixed(2), recall.toFixed(2), figure(points(summary)), '0.07 and 0.18'];
    },
  })),
};

export const assignment: Section = {
  id: 'assignment',
  headings: ['Indexer and corpus', 'Measure', 'Keyleaf', 'Reach', 'Macro-F1', 'scikit-learn', 'Its macro-F1'],
  rows: ASSIGNMENT.map((entry) => ({
    name: `\`${entry.indexer}\`, ${entry.corpus}`,
    async measure(data) {
      const row = { measure: 'Micro-F1', matching: 'exact', ...entry };
      const [peer, own] = await Promise.all([
        row.peer && remember(summaries, `${row.peer} ${row.corpus}`, () => theirs(data, row, row.peer)),
        ours(data, row),
      ]);
      const macro = points(own, 'Macro-F1');
      return [
        row.measure.replace('@k', `@${row.k}`),
        ...against(points(own, row.measure), row.reach),
        row.macroReach ? atLeast(macro, row.macroReach).join(', reach ') : figure(macro),
        figure(points(peer, row.measure)),
        figure(points(peer, 'Macro-F1')),
      ];
    },
  })),
};

export const curve: Section = {
  id: 'curve',
  headings: ['Indexer and corpus', '0', ...Object.keys(CURVE_SEEDS), 'All'],
  rows: CURVES.map((row) => ({
    name: `\`${row.indexer}\`, ${row.corpus}`,
    async measure(data) {
      const available = (await corpus(data, row.corpus, 'train')).length;
      const bundled = points(await ours(data, { ...row, untrained: true }));
      const cells = [figure(bundled)];
      for (const [size, seeds] of Object.entries(CURVE_SEEDS)) {
        const maxTraining = Number(size);
        const scores: number[] = [];
        for (const seed of maxTraining < available ? seeds : []) {
          scores.push(points(await ours(data, { ...row, maxTraining, seed })));
        }
        const range =
          scores.length > 1 ? ` (${figure(Math.min(...scores))}–${figure(Math.max(...scores))})` : '';
        const isMiss = maxTraining >= CURVE_SAFE_FROM && mean(scores) < bundled;
        cells.push(scores.length > 0 ? figure(mean(scores), '', isMiss) + range : '');
      }
      const all = points(await ours(data, row));
      return [...cells, `${figure(all, '', all < bundled)} with ${available}`];
    },
  })),
};
