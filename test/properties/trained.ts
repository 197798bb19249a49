import { INDEXER_NAMES } from '../../src/indexers/registry.ts';
import { vocabularyOf } from '../../src/vocabulary/vocabulary.ts';
import { keyleaf } from '../engine.ts';
import { texts } from '../workers/collection/harness.ts';

const vocabulary = vocabularyOf(['peat', 'otters', 'ferries', 'raised bog', 'North Sea', '__proto__']);
const corpus = texts(12).map((document, place) =>
  place % 3 === 1 ? { ...document, topics: [...document.topics, '__proto__'] } : document,
);

/** A small model for each indexer. The otters' texts also have the topic `__proto__`. */
export const MODELS = {};
for (const indexer of INDEXER_NAMES) {
  MODELS[indexer] = await keyleaf.train(corpus, {
    indexer,
    vocabulary: indexer === 'thesaurus' ? vocabulary : undefined,
  });
}
