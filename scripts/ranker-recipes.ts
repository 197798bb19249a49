import { phraseSource } from '../src/indexers/phrases/source.ts';
import { wikipediaSource } from '../src/indexers/wikipedia/source.ts';
import type { Recipe } from './bundled-ranker.ts';

const BOOSTING = {
  trees: 200,
  depth: 5,
  learningRate: 0.07,
  minLeafWeight: 5,
  l2: 10,
  rowShare: 0.4,
  featureShare: 0.5,
};

export const RECIPES: Recipe[] = [
  {
    lang: 'en',
    source: phraseSource,
    ingredients: [
      { corpus: 'inspec', weight: 1 },
      { corpus: 'kdd', weight: 1 },
      { corpus: 'semeval2010', weight: 2 },
      { corpus: 'citeulike', weight: 0.5 },
      { corpus: 'kpcrowd+model', weight: 1.5 },
      { corpus: 'reuters+model', weight: 1.5 },
      { corpus: 'wikipedia-topics+model', weight: 1.5 },
    ],
    keeps: (seen, chosen) => chosen > 1 || seen > 5,
    monotone: {},
    boosting: BOOSTING,
  },
  {
    lang: 'en',
    source: wikipediaSource,
    ingredients: [
      { corpus: 'inspec', weight: 0.5 },
      { corpus: 'kdd', weight: 1 },
      { corpus: 'semeval2010', weight: 1.5 },
      { corpus: 'citeulike', weight: 1.5 },
      { corpus: 'fao', weight: 1.5 },
      { corpus: 'kpcrowd+model', weight: 2 },
      { corpus: 'reuters+model', weight: 2 },
      { corpus: 'wikipedia-topics+model', weight: 2 },
    ],
    keeps: (seen, chosen) => chosen > 0 || seen > 3,
    monotone: {
      count: 1,
      freeCount: 1,
      totalKeyphraseness: 1,
      totalKeyphrasenessShare: 1,
      keyphraseness: 1,
      relatedness: 1,
      relatednessLead: 1,
      inTitle: 1,
      caseFit: 1,
      senseConfidence: 1,
      commonness: 1,
      countRank: 1,
      termFrequency: 1,
      earlyCount: 1,
      titleCoverage: 1,
      leastTitleWordCount: 1,
      meanTitleWordCount: 1,
      titleWordWeight: 1,
      nameFragmentShare: -1,
      'bundled.topic.rate': 1,
    },
    boosting: BOOSTING,
  },
];
