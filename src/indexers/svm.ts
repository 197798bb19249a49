import { linearIndexer } from './per-topic/linear-indexer.ts';

export const indexer = linearIndexer(
  'svm',
  "set to part the topic's training documents from the others by a wide margin",
);
