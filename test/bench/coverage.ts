import { assetsOnDisk, topicCoverage } from '../../lib/node.js';
import { rankAgreement } from '../../src/evaluation/coverage/correlation.ts';
import { mean } from '../../src/evaluation/measures.ts';
import { remember } from '../../src/indexers/resources.ts';
import { corpus } from './inputs.ts';
import { figure, type Section } from './report.ts';

const INDEXERS = ['phrases', 'tfidf', 'wikipedia'];
const YARDSTICKS = ['frequent words', 'random words'];
const CORPORA = [
  { name: 'nips2007', answers: 'titles', published: '0.924, 0.950, 0.978' },
  { name: 'nips2008', answers: 'titles', published: '0.923, 0.933, 0.935' },
  { name: 'inspec', split: 'test' },
  { name: 'kdd', split: 'test' },
];

/** Each gives the options of a way to make E, or nothing if the corpus does not allow it. */
const VARIANTS = {
  Coverage: async () => ({}),
  'k-medoids': async () => ({ clustering: 'k-medoids' }),
  'DF in the collection': async () => ({ idf: 'collection' }),
  /** People's words: the commonest in the labels of ten clusters of the training split. */
  async Presets(data, { name, split }) {
    if (!split) return undefined;
    const training = await corpus(data, name, 'train');
    const { clusterings } = await topicCoverage(assetsOnDisk(), training, {
      indexers: [],
      topics: [10],
      lang: 'en',
    });
    return { presets: clusterings[0].clusters.map(({ extracted }) => extracted.labels.join(', ')) };
  },
};

const runs = new Map();

/** A method's results, one for each number of topics. */
async function resultsOf(data: string, entry, method: string, variant = 'Coverage') {
  const result = await remember(runs, `${entry.name} ${variant}`, async () => {
    const options = await VARIANTS[variant](data, entry);
    if (!options) return undefined;
    const documents = await corpus(data, entry.name, entry.split);
    const indexers = INDEXERS.map((indexer) => ({ indexer }));
    return topicCoverage(assetsOnDisk(), documents, {
      ...options,
      indexers,
      answers: entry.answers,
      lang: 'en',
    });
  });
  return result?.clusterings.map(({ methods }) => methods.find(({ name }) => name === method));
}

/** Recall@10, then coverage in each variant. */
async function scoresOf(data: string, entry, method: string): Promise<(number | undefined)[]> {
  const scores = [(await resultsOf(data, entry, method))[0].recallCurve?.[9]];
  for (const variant of Object.keys(VARIANTS)) {
    const results = await resultsOf(data, entry, method, variant);
    scores.push(results && mean(results.map(({ coverage }) => coverage)));
  }
  return scores;
}

export const coverageCorrelation: Section = {
  id: 'coverage-correlation',
  headings: ['Corpus', 'Saga et al.', '`tfidf`', '`phrases`', '`wikipedia`', 'Random words'],
  rows: CORPORA.map((entry) => ({
    name: entry.name,
    async measure(data) {
      const cells = [entry.published ?? ''];
      for (const method of ['tfidf', 'phrases', 'wikipedia', 'random words']) {
        const results = await resultsOf(data, entry, method);
        cells.push(results.map(({ correlation }) => correlation.toFixed(3)).join(', '));
      }
      return cells;
    },
  })),
};

export const coverageRanking: Section = {
  id: 'coverage-ranking',
  headings: ['Corpus and method', 'Recall@10', ...Object.keys(VARIANTS)],
  rows: CORPORA.flatMap((entry) => [
    ...[...INDEXERS, ...YARDSTICKS, ...(entry.split ? ['labels'] : [])].map((method) => ({
      name: `${entry.name}, ${INDEXERS.includes(method) ? `\`${method}\`` : method}`,
      measure: async (data) =>
        (await scoresOf(data, entry, method)).map((score) =>
          score === undefined ? '' : figure(100 * score),
        ),
    })),
    {
      name: `**${entry.name}, τ**`,
      async measure(data) {
        const rows = [];
        for (const method of [...INDEXERS, ...YARDSTICKS]) rows.push(await scoresOf(data, entry, method));
        const agreement = (column: number, count: number) =>
          rankAgreement(
            ...[0, column].map((place) => rows.slice(0, count).map((row) => row[place])),
          )?.toFixed(2);
        return rows[0].map((score, column) =>
          column === 0 || score === undefined
            ? ''
            : `${agreement(column, INDEXERS.length)} (${agreement(column, rows.length)})`,
        );
      },
    },
  ]),
};
