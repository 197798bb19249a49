/** Every feature of a candidate, with the words that explanations and docs use. Models name features by these keys. */
export const FEATURES = {
  count: 'Occurrences',
  termFrequency: 'Share of all candidate occurrences (TF)',
  countRank: 'Occurrences, against the most frequent candidate',
  firstOccurrence: 'First occurrence, as a share of the text',
  lastOccurrence: 'Last occurrence, as a share of the text',
  spread: 'Spread from first to last occurrence',
  wordsBefore: 'Words before the first occurrence',
  earlyCount: 'Occurrences in the first 250 words',
  inTitle: 'In the title or first line',
  textLength: 'Words in the text',

  titleLength: "Words in the article's title",
  phraseLength: 'Words in the phrase',
  keyphraseness: 'Wikipedia keyphraseness',
  totalKeyphraseness: 'Keyphraseness summed over all occurrences',
  totalKeyphrasenessShare: 'Summed keyphraseness, against the best candidate',
  inverseWikipediaFrequency: 'Inverse Wikipedia frequency',
  generality: 'Generality in the category tree',
  relatedness: 'Relatedness to the other topics',
  relatednessLead: 'Relatedness, against the average candidate',
  closestRelatedness: 'Relatedness to the closest other topic',
  leadRelatedness: 'Relatedness to the main topic',
  commonness: 'Commonness of this sense',
  senseConfidence: 'Confidence in this sense',
  caseFit: "Fit of the text's capitals to this sense",
  thingShare: 'Linked as a thing rather than a name',
  matchesTitle: "Written as the article's title",
  namesUsed: 'Different names used for it',
  nestedShare: 'Share of occurrences inside a longer phrase',
  freeCount: 'Occurrences on its own',
  nounShare: 'Share of occurrences as a noun',
  capitalShare: 'Share of occurrences with a capital',
  meanWordRarity: 'Mean rarity of its words',
} as const;

export type FeatureName = keyof typeof FEATURES;

/** The features that tallies give, for each aspect and for both the bundled and the user's training. */
export const TALLY_FEATURES = {
  rate: 'How often %aspect was chosen in %training',
  idf: 'Rarity (IDF) of %aspect in %training',
  chosen: 'Times that %aspect was chosen in %training',
  tfidf: 'TF × IDF of %aspect in %training',
} as const;

const ASPECT_WORDS: Record<string, string> = {
  topic: 'this topic',
  firstWord: 'its first word',
  lastWord: 'its last word',
  wordBefore: 'a phrase after the same word',
  wordAfter: 'a phrase before the same word',
};

const TRAINING_WORDS: Record<string, string> = { bundled: 'the bundled training', own: 'your documents' };

/** `name` is a key of `FEATURES`, or like `own.topic.rate`. */
export function featureTitle(name: string): string {
  const [training, aspect, tally] = name.split('.');
  if (!tally) return FEATURES[name as FeatureName];
  return TALLY_FEATURES[tally as keyof typeof TALLY_FEATURES]
    .replace('%aspect', ASPECT_WORDS[aspect])
    .replace('%training', TRAINING_WORDS[training]);
}
