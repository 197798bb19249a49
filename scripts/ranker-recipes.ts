import type { Document } from '../src/corpus/document.ts';
import { phraseSource } from '../src/indexers/phrases/source.ts';
import { thesaurusSource } from '../src/indexers/thesaurus/source.ts';
import { wikipediaSource } from '../src/indexers/wikipedia/source.ts';
import type { Ingredient, Recipe } from './bundled-ranker.ts';
import { agrovoc, sharedTopics } from './topic-vocabularies.ts';

const BOOSTING = {
  trees: 200,
  depth: 5,
  learningRate: 0.07,
  minLeafWeight: 5,
  l2: 10,
  rowShare: 0.4,
  featureShare: 0.5,
};

/** Pasted text often has no title, and may be a few lines. Half the documents stay, and a quarter become each. */
function likePastedText(document: Document): Document {
  const { text } = document;
  if (text.length % 4 < 2) return document;
  return {
    ...document,
    title: '',
    text: text.length % 4 === 2 ? text : (text.match(/^.{120,}?\.\s/s)?.[0] ?? text),
  };
}

const ENGLISH: Recipe[] = [
  {
    lang: 'en',
    source: phraseSource,
    ingredients: [
      { corpus: 'inspec', weight: 0.3 },
      { corpus: 'kdd', weight: 1.5 },
      { corpus: 'semeval2010', weight: 1.5 },
      { corpus: 'citeulike', weight: 1.5 },
      { corpus: 'kpcrowd+model', weight: 2, edit: likePastedText },
      { corpus: 'reuters+model', weight: 2 },
      { corpus: 'wikipedia-topics+model', weight: 2, edit: likePastedText },
    ],
    keeps: (seen, chosen) => chosen > 1 || seen > 7,
    monotone: {
      count: 1,
      freeCount: 1,
      countRank: 1,
      earlyCount: 1,
      inTitle: 1,
      wholeShare: 1,
      rightFreeShare: 1,
      nounShare: 1,
      hasVerb: -1,
      afterNumberShare: -1,
      hasApposition: -1,
      extendedShare: -1,
      meanWordWeight: 1,
      titleWordShare: 1,
      wordEarliness: 1,
      totalKeyphraseness: 1,
      'bundled.topic.rate': 1,
      'bundled.firstWord.rate': 1,
      'bundled.lastWord.rate': 1,
    },
    boosting: { ...BOOSTING, trees: 250, learningRate: 0.06, featureShare: 0.4 },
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
      { corpus: 'kpcrowd+model', weight: 2, edit: likePastedText },
      { corpus: 'reuters+model', weight: 2, edit: likePastedText },
      { corpus: 'wikipedia-topics+model', weight: 2, edit: likePastedText },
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
      coLinkShare: 1,
      coLinkedKeyphraseness: 1,
      relatedKeyphraseness: 1,
      leastTitleWordCount: 1,
      meanTitleWordCount: 1,
      titleWordWeight: 1,
      firstParagraphShare: 1,
      nameFragmentShare: -1,
      firstOccurrence: -1,
      wordsBefore: -1,
      'bundled.topic.rate': 1,
    },
    boosting: BOOSTING,
  },
  {
    lang: 'en',
    source: thesaurusSource,
    ingredients: [
      { corpus: 'fao', weight: 1, vocabulary: agrovoc },
      { corpus: 'inspec', weight: 0.3, vocabulary: sharedTopics },
      { corpus: 'kdd', weight: 1, vocabulary: sharedTopics },
      { corpus: 'citeulike', weight: 1, vocabulary: sharedTopics },
      { corpus: 'semeval2010', weight: 1, vocabulary: sharedTopics },
      { corpus: 'wikipedia-topics', weight: 0.05, vocabulary: sharedTopics },
    ],
    keeps: (seen, chosen) => chosen > 0 || seen > 3,
    monotone: {
      count: 1,
      countRank: 1,
      termFrequency: 1,
      earlyCount: 1,
      inTitle: 1,
      nounShare: 1,
      headingMentions: 1,
      labelWeight: 1,
      labelWeightRank: -1,
      looseMentions: 1,
      rarestWordUse: 1,
      labelWordsEarly: -1,
      qualifierSupport: 1,
      linkedMentions: 1,
      'bundled.topic.rate': 1,
      'bundled.topic.chosen': 1,
    },
    boosting: { ...BOOSTING, trees: 300, learningRate: 0.04, l2: 30, rowShare: 0.6, featureShare: 0.3 },
  },
];

/** A publisher's tags favour countries and broad subjects, and the model labels a text's own terms. */
const GERMAN_TEXTS: Ingredient[] = [
  { corpus: 'news-de', weight: 0.3, most: 1500 },
  { corpus: 'library-de', weight: 0.3, most: 3000 },
  { corpus: 'news-de+model', weight: 2, edit: likePastedText },
  { corpus: 'library-de+model', weight: 2, edit: likePastedText },
];

const GERMAN = ENGLISH.map(
  (recipe): Recipe => ({
    ...recipe,
    lang: 'de',
    ingredients: recipe.source.keepsVocabulary
      ? GERMAN_TEXTS.slice(0, 2).map((texts) => ({ ...texts, weight: 1, vocabulary: sharedTopics }))
      : GERMAN_TEXTS,
  }),
);

export const RECIPES = [...ENGLISH, ...GERMAN];
