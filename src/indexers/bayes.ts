import { linearIndexer } from './per-topic/linear-indexer.ts';

export const indexer = linearIndexer(
  'bayes',
  'the scaled logarithm of how much likelier the word is with the topic than without',
);
