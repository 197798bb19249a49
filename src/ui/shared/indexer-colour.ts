import { INDEXER_NAMES, type IndexerName } from '../../indexers/registry.ts';

const SERIES_COUNT = 8;

export function colourOf(indexer: IndexerName): string {
  return `var(--series-${INDEXER_NAMES.indexOf(indexer) % SERIES_COUNT})`;
}

/** A declaration that tints an element and everything in it with the indexer's colour. */
export function accentOf(indexer: IndexerName): string {
  return `--accent: ${colourOf(indexer)}`;
}
