import { columnsOf } from '../ranking/candidates.ts';

/** What the blend knows of a proposed topic: the part that each feature speaks for, and which way it may push. */
export const BLEND_FEATURES = {
  svmMargin: ['svm', 1],
  svmLead: ['svm', 1],
  treeScore: ['trees', 1],
  neighbourShare: ['neighbours', 1],
  neighbourLead: ['neighbours', 1],
  nearestNeighbour: ['neighbours', 1],
  labelCoverage: ['label', 1],
  labelPartCoverage: ['label', 1],
  labelInOpening: ['label', 1],
  labelCount: ['label', 1],
  labelWeight: ['label', 1],
  labelKinCount: ['label', 1],
  labelKinInOpening: ['label', 1],
  labelPartCount: ['label', 1],
  labelInsideAnother: ['label', -1],
  labelWords: ['label', 0],
  labelRarity: ['label', 0],
  labelPrecision: ['label', 1],
  phrasesScore: ['phrases', 1],
  wikipediaScore: ['wikipedia', 1],
  companionShare: ['companions', 1],
  leaderShare: ['companions', 0],
  topicShare: ['prior', 0],
  topicUses: ['prior', 0],
  textSize: ['prior', 0],
  bestSvmMargin: ['prior', 0],
} as const;

export type BlendFeature = keyof typeof BLEND_FEATURES;
export const FEATURE_NAMES = Object.keys(BLEND_FEATURES) as BlendFeature[];
export const COLUMN = columnsOf(FEATURE_NAMES);

export type PartName = (typeof BLEND_FEATURES)[BlendFeature][0];

export const PART_TITLES: Record<PartName, string> = {
  svm: 'The SVM',
  trees: 'The tree',
  neighbours: 'Similar training documents',
  label: 'Its label in the text',
  phrases: 'The phrase extractor',
  wikipedia: 'The Wikipedia indexer',
  companions: 'Topics that it comes with',
  prior: 'How usual the topic is, and the kind of text',
};
