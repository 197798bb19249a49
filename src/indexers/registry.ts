import { KeyleafError } from '../errors.ts';
import type { Indexer } from './contract.ts';

export interface IndexerEntry {
  title: string;
  summary: string;
  worksUntrained: boolean;
  /** Its topics are the concepts of the user's vocabulary. */
  needsVocabulary?: boolean;
  /** The one to suggest to someone who has labelled documents. */
  recommended?: boolean;
  /** The code is loaded on first use, so that listing the indexers costs nothing. */
  load(): Promise<{ indexer: Indexer }>;
}

export const INDEXERS = {
  phrases: {
    title: 'Phrases',
    summary: "Key phrases in the text's own words",
    worksUntrained: true,
    load: () => import('./phrases/indexer.ts'),
  },
  tfidf: {
    title: 'TF×IDF',
    summary: 'Nouns and names that are frequent here and rare elsewhere',
    worksUntrained: true,
    load: () => import('./tfidf.ts'),
  },
  wikipedia: {
    title: 'Wikipedia',
    summary: 'The articles that the text is about',
    worksUntrained: true,
    load: () => import('./wikipedia/indexer.ts'),
  },
  trees: {
    title: 'Trees',
    summary: 'One decision tree per topic, learned from labelled documents',
    worksUntrained: false,
    load: () => import('./trees.ts'),
  },
  thesaurus: {
    title: 'Thesaurus',
    summary: 'Concepts from your own vocabulary',
    worksUntrained: true,
    needsVocabulary: true,
    load: () => import('./thesaurus/indexer.ts'),
  },
  svm: {
    title: 'SVM',
    summary: 'A weight for each word and topic, learned from labelled documents',
    worksUntrained: false,
    load: () => import('./svm.ts'),
  },
  bayes: {
    title: 'Naive Bayes',
    summary: 'How much likelier each word is under a topic, counted in labelled documents',
    worksUntrained: false,
    load: () => import('./bayes.ts'),
  },
  blend: {
    title: 'Blend',
    summary: 'Your topics and new ones from the text, combined as your labels teach',
    worksUntrained: false,
    recommended: true,
    load: () => import('./blend/indexer.ts'),
  },
} satisfies Record<string, IndexerEntry>;

export type IndexerName = keyof typeof INDEXERS;

export const INDEXER_NAMES = Object.keys(INDEXERS) as IndexerName[];
export const DEFAULT_INDEXER: IndexerName = 'phrases';

export function needsVocabulary(name: IndexerName): boolean {
  const entry: IndexerEntry = INDEXERS[name];
  return entry.needsVocabulary ?? false;
}

export function isRecommended(name: IndexerName): boolean {
  const entry: IndexerEntry = INDEXERS[name];
  return entry.recommended ?? false;
}

export async function loadIndexer(name: string): Promise<Indexer> {
  if (!Object.hasOwn(INDEXERS, name)) {
    throw new KeyleafError(`There is no indexer "${name}". Choose one of: ${INDEXER_NAMES.join(', ')}.`);
  }
  return (await INDEXERS[name as IndexerName].load()).indexer;
}
