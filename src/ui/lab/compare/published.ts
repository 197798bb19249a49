import type { IndexerName } from '../../../indexers/registry.ts';

export const PUBLISHED_CORPORA = ['Zeit.de', 'Reuters', 'Wikipedia'];

type ByCorpus = [zeit: string, reuters: string, wikipedia: string];
export type Published = Partial<Record<IndexerName, ByCorpus>>;

/** Seifert (2011), tables 4.1 and 4.2 and section 4.2.3, with scores × 100. Its Maui stands beside `wikipedia`. */
export const PUBLISHED = {
  precision: {
    tfidf: ['0 ± 0', '0 ± 0', '0 ± 0'],
    trees: ['23 ± 24', '89 ± 32', '27 ± 44'],
    wikipedia: ['7 ± 8', '0 ± 0', '–'],
  },
  recall: {
    tfidf: ['4 ± 19', '0 ± 0', '0 ± 0'],
    trees: ['4 ± 21', '77 ± 42', '0 ± 0'],
    wikipedia: ['18 ± 20', '0 ± 0', '–'],
  },
  training: {
    tfidf: ['0:00:07', '0:00:17', '0:00:10'],
    trees: ['1:53:19', '2:05:27', '21:04:47'],
    wikipedia: ['1:37:21', '2:07:26', '24:24:36'],
  },
  tagging: {
    tfidf: ['0:00:14', '0:00:16', '0:00:29'],
    trees: ['0:00:06', '0:00:14', '0:00:38'],
    wikipedia: ['0:14:03', '0:15:14', '0:23:42'],
  },
  memory: {
    tfidf: ['a few kB', 'a few kB', 'a few kB'],
    trees: ['≤ 150 MB', '≤ 150 MB', '≤ 150 MB'],
    wikipedia: ['–', '–', '22 GB'],
  },
} satisfies Record<string, Published>;
