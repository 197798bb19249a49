import { rankingIndexer } from '../ranking/ranking-indexer.ts';
import { wikipediaSource } from './source.ts';

/** The thesis's §3.3: Maui, indexing with Wikipedia. */
export const indexer = rankingIndexer(wikipediaSource);
