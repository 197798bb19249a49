import { INDEXER_NAMES, INDEXERS, needsVocabulary } from '../../indexers/registry.ts';
import type { CollectionState, Tagger } from '../../workers/collection/types.ts';

/** Those that the project can tag with, the most fitting first. */
export function taggersFor({ model, vocabulary }: CollectionState): Tagger[] {
  const untrained = INDEXER_NAMES.filter((name) => INDEXERS[name].worksUntrained);
  return [
    ...(model ? ['model' as const] : []),
    ...(vocabulary ? untrained.filter(needsVocabulary) : []),
    ...untrained.filter((name) => !needsVocabulary(name)),
  ];
}

export function taggerTitle({ model, taggedWith }: CollectionState, tagger = taggedWith): string {
  if (tagger && tagger !== 'model') return INDEXERS[tagger].title;
  return model ? `Your ${INDEXERS[model.indexer].title} model` : '';
}
