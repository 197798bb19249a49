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
    source: wikipediaSource,
    ingredients: [
      { corpus: 'inspec', weight: 0.5 },
      { corpus: 'kdd', weight: 1 },
      { corpus: 'semeval2010', weight: 1.5 },
      { corpus: 'citeulike', weight: 1.5 },
      { corpus: 'fao', weight: 1.5 },
      { corpus: 'kpcrowd', weight: 0.05 },
      { corpus: 'wikipedia-topics', weight: 0.03 },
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
      'bundled.topic.rate': 1,
    },
    boosting: BOOSTING,
  },
];
