import { rankingIndexer } from '../ranking/ranking-indexer.ts';
import { phraseSource } from './source.ts';

/** Maui's two stages on free phrases. */
export const indexer = rankingIndexer(phraseSource);
