import type { Corpus } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import { Keyleaf } from '../../indexers/engine.ts';
import type { AssetSource } from '../../indexers/resources.ts';
import { CLUSTER_METHODS, type Cluster, clusterAround, clusterRows } from '../../learn/clustering.ts';
import { featureMatrix, featuresOf } from '../../learn/weighted-matrix.ts';
import type { ProgressListener } from '../../progress.ts';
import { correlation, rankAgreement } from './correlation.ts';
import { coverageOf, pooledWords, topicKeywordsOf } from './equations.ts';
import { type Reading, readForCoverage } from './reading.ts';
import {
  ANSWER_SETS,
  COVERAGE_DEFAULTS,
  COVERAGE_LIMIT,
  type Coverage,
  type CoverageOptions,
  type CoverageSettings,
  type CoveredClustering,
  IDF_SCOPES,
} from './types.ts';

const EXAMPLES = 3;

/** The paper's T, with E for each topic. */
interface Topics {
  clusters: Cluster[];
  keywords: string[][];
}

/** Measures how many of each topic's keywords the indexers find. The documents need no labels. */
export async function topicCoverage(
  source: AssetSource,
  corpus: Corpus,
  options: CoverageOptions,
): Promise<Coverage> {
  const settings = settingsOf(options);
  const onProgress: ProgressListener = (progress) => {
    options.signal?.throwIfAborted();
    options.onProgress?.(progress);
  };
  const reading = await readForCoverage(new Keyleaf(source), corpus, { ...options, ...settings, onProgress });
  return measureCoverage(reading, { ...options, onProgress });
}

/** The quick half, which can be repeated with other clusterings of the same reading. */
export function measureCoverage(reading: Reading, options: CoverageOptions): Coverage {
  const settings = settingsOf(options);
  const { presets, onProgress } = options;
  const { titles, answered, unreadable } = reading;
  const divisions = presets
    ? [presetTopics(reading, presets)]
    : clusteredTopics(reading, settings, onProgress);
  return {
    ...settings,
    documents: titles.length,
    answered,
    unreadable,
    hasPresets: presets !== undefined,
    clusterings: divisions.map((topics) => cover(topics, reading, settings.k)),
  };
}

function settingsOf(options: CoverageOptions): CoverageSettings {
  const defaults = COVERAGE_DEFAULTS;
  const { topics = defaults.topics, j = defaults.j, k = defaults.k, seed = defaults.seed } = options;
  const { clustering = defaults.clustering, idf = defaults.idf, answers = defaults.answers } = options;
  const sizes = { 'The number of topics': topics.length > 0 ? topics : [0], j: [j], k: [k] };
  for (const [name, values] of Object.entries(sizes)) {
    if (values.every((value) => Number.isInteger(value) && value >= 1 && value <= COVERAGE_LIMIT)) continue;
    throw new KeyleafError(`${name} must be a whole number from 1 to ${COVERAGE_LIMIT}.`);
  }
  const choices: [string, readonly string[]][] = [
    [clustering, CLUSTER_METHODS],
    [idf, IDF_SCOPES],
    [answers, ANSWER_SETS],
  ];
  for (const [choice, known] of choices) {
    if (!known.includes(choice)) throw new KeyleafError(`Choose ${known.join(' or ')}, not "${choice}".`);
  }
  return { topics: [...new Set(topics)], clustering, j, k, idf, answers, seed };
}

function clusteredTopics(
  { counts, table, titles }: Reading,
  { topics, clustering, seed, idf, j }: CoverageSettings,
  onProgress?: ProgressListener,
): Topics[] {
  const { byRow } = featureMatrix(counts, featuresOf(counts));
  return topics.map((count) => {
    const clusters = clusterRows(byRow, count, clustering, seed, (done, total) =>
      onProgress?.({ stage: `Finding ${count} topics`, done, total }),
    );
    const keywords = topicKeywordsOf(counts, table.words, clusters, idf, j);
    if (count < titles.length && keywords.some(({ length }) => length > 0)) return { clusters, keywords };
    throw new KeyleafError(
      `The documents are too few, too alike or too unrelated to form ${count} topics with keywords. Add documents, or ask for fewer topics.`,
    );
  });
}

/** A document joins the topic whose keywords are most like it. A topic that none joins is not covered. */
function presetTopics({ counts, table, analyzer }: Reading, presets: string[]): Topics {
  const lists = presets.map((line) => table.wordsOf(line, analyzer)).filter(({ length }) => length > 0);
  if (lists.length === 0 || lists.length > COVERAGE_LIMIT) {
    throw new KeyleafError(`Give from 1 to ${COVERAGE_LIMIT} preset topics, each as a line of keywords.`);
  }
  const features = featuresOf(counts);
  const centres = lists.map((list) => {
    const words = new Set(list);
    const weight = 1 / Math.sqrt(words.size);
    return Float32Array.from(features.columns, (column) => (words.has(table.words[column]) ? weight : 0));
  });
  const clusters = clusterAround(featureMatrix(counts, features).byRow, centres);
  if (clusters.every(({ length }) => length === 0)) {
    throw new KeyleafError('None of the preset keywords is in two or more of the documents.');
  }
  return { clusters, keywords: lists };
}

function cover({ clusters, keywords }: Topics, reading: Reading, k: number): CoveredClustering {
  const { table, titles, curveLength } = reading;
  const extracted = reading.methods.map(({ ballots }) =>
    clusters.map((rows) =>
      pooledWords(
        rows.map((row) => ballots[row]),
        curveLength,
      ),
    ),
  );
  const methods = reading.methods.map(({ name, isYardstick, recallCurve }, method) => {
    const coverageCurve = Array.from({ length: curveLength }, (_, at) =>
      coverageOf(keywords, extracted[method], at + 1),
    );
    return {
      name,
      isYardstick,
      coverage: coverageCurve[k - 1],
      coverageCurve,
      recallCurve,
      correlation: recallCurve && correlation(coverageCurve, recallCurve),
    };
  });
  const indexers = methods.filter(({ isYardstick }) => !isYardstick);
  return {
    clusters: clusters.map((rows, topic) => {
      const lists = methods.map(({ name }, method) => ({
        name,
        words: extracted[method][topic].slice(0, k),
      }));
      return {
        size: rows.length,
        examples: rows.slice(0, EXAMPLES).map((row) => titles[row]),
        keywords: keywords[topic].map((word) => ({
          word: table.spelling(word),
          coveredBy: lists.filter(({ words }) => words.includes(word)).map(({ name }) => name),
        })),
        extracted: Object.fromEntries(
          lists.map(({ name, words }) => [name, words.map((word) => table.spelling(word))]),
        ),
      };
    }),
    unclustered: clusters.reduce((left, { length }) => left - length, titles.length),
    methods,
    agreement: rankAgreement(
      indexers.map(({ coverage }) => coverage),
      indexers.map(({ recallCurve }) => recallCurve?.[k - 1] ?? 0),
    ),
  };
}
