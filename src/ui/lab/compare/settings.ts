import { MATCHINGS } from '../../../evaluation/matching.ts';
import type { Protocol } from '../../../evaluation/splits.ts';
import { DEFAULT_TOP } from '../../../indexers/contract.ts';
import { INDEXER_NAMES, INDEXERS, needsVocabulary } from '../../../indexers/registry.ts';
import type { Entry, Setup } from '../../../workers/lab/compare.ts';
import { decimal, flag, listOf, oneOf, type SettingsOf, whole } from '../settings.ts';

export const COMPARE_SETTINGS = {
  indexers: listOf(oneOf(INDEXER_NAMES, 'tfidf'), ['phrases', 'tfidf', 'wikipedia', 'trees', 'svm']),
  split: oneOf(['usual', 'random', 'folds'], 'usual'),
  heldOut: whole(10, 1, 99),
  folds: whole(5, 2, 20),
  k: whole(DEFAULT_TOP, 2, 50),
  matching: oneOf(MATCHINGS, 'stemmed'),
  minUses: whole(1, 1, 10_000),
  untrained: flag(false),
  depth: whole(100, 1, 1000),
  pruning: decimal(2, 0, 100),
  thesis: flag(false),
  curve: flag(false),
};

export type CompareSettings = SettingsOf<typeof COMPARE_SETTINGS>;

export function optionsOf(settings: CompareSettings, seed: number): Setup['options'] {
  const { split, heldOut, folds, k, matching, minUses } = settings;
  const protocols: Record<typeof split, Protocol | undefined> = {
    usual: undefined,
    random: { kind: 'random', testShare: heldOut / 100 },
    folds: { kind: 'folds', folds },
  };
  return { protocol: protocols[split], seed, k, matching, minTopicUses: minUses };
}

export function entriesOf(
  { indexers, untrained, depth, pruning }: CompareSettings,
  vocabulary?: File,
): Entry[] {
  return indexers.map((indexer) => ({
    indexer,
    untrained: untrained && INDEXERS[indexer].worksUntrained,
    settings: indexer === 'trees' ? { maxDepth: depth, pruning } : undefined,
    vocabulary: needsVocabulary(indexer) ? vocabulary : undefined,
  }));
}
