import { rankingIndexer } from '../ranking/ranking-indexer.ts';
import { thesaurusSource } from './source.ts';

/** Maui's term assignment: topics from the user's controlled vocabulary. */
export const indexer = rankingIndexer(thesaurusSource);
