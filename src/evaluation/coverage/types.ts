import type { IndexerChoice } from '../../indexers/engine.ts';
import type { ClusterMethod } from '../../learn/clustering.ts';
import type { ProgressListener } from '../../progress.ts';
import type { LanguageCode } from '../../text/languages.ts';

export const IDF_SCOPES = ['cluster', 'collection'] as const;
/** Whose documents N and DF count. */
export type IdfScope = (typeof IDF_SCOPES)[number];

export const ANSWER_SETS = ['labels', 'titles'] as const;

export interface CoverageSettings {
  /** The documents are clustered once for each of these numbers. */
  topics: number[];
  clustering: ClusterMethod;
  /** The size of E. */
  j: number;
  /** The size of M. */
  k: number;
  idf: IdfScope;
  /** What recall is measured against. With `titles`, nothing else reads the titles. */
  answers: (typeof ANSWER_SETS)[number];
  seed: number;
}

export const COVERAGE_DEFAULTS: CoverageSettings = {
  topics: [7, 10, 13],
  clustering: 'k-means',
  j: 10,
  k: 10,
  idf: 'cluster',
  answers: 'labels',
  seed: 1,
};

/** The most topics, and the highest j and k. */
export const COVERAGE_LIMIT = 100;

export interface CoverageOptions extends Partial<CoverageSettings> {
  indexers: IndexerChoice[];
  /** Each topic's keywords, separated by any punctuation. They replace the clustering and equation 2. */
  presets?: string[];
  lang?: LanguageCode;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

/** An indexer or a yardstick, on one clustering. Curves start at k = 1. */
export interface MethodCoverage {
  name: string;
  isYardstick: boolean;
  /** At the chosen k. */
  coverage: number;
  coverageCurve: number[];
  /** Only where there are answers. */
  recallCurve?: number[];
  /** Pearson's r of the two curves. */
  correlation?: number;
}

export interface CoveredCluster {
  size: number;
  /** The titles of its most typical documents. */
  examples: string[];
  /** E, best first, with the names of the methods whose M has the word. */
  keywords: { word: string; coveredBy: string[] }[];
  /** M, by method. */
  extracted: Record<string, string[]>;
}

export interface CoveredClustering {
  clusters: CoveredCluster[];
  /** Documents that share no word with the others, or with any preset topic. */
  unclustered: number;
  methods: MethodCoverage[];
  /** Kendall's τ of the indexers' coverage and recall at the chosen k. */
  agreement?: number;
}

export interface Coverage extends CoverageSettings {
  documents: number;
  /** How many of them have answers to measure recall against. */
  answered: number;
  /** Left out for their language. */
  unreadable: number;
  hasPresets: boolean;
  clusterings: CoveredClustering[];
}
