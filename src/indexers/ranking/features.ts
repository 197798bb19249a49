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
  titleCoverage: "Share of the article title's words in the text",
  qualifierCoverage: "Share of the title's bracketed words in the text",
  leastTitleWordCount: "Frequency of the article title's least used word",
  meanTitleWordCount: "Mean frequency of the article title's words",
  titleWordWeight: "Frequency × rarity of the article title's words",
  titleKeyphraseness: "Keyphraseness of the article's title",
  modifierShare: 'Share of occurrences before a noun',
  nameFragmentShare: 'Share of occurrences as part of a name',
  paragraphsBefore: 'Paragraphs before the first occurrence',
  sharesTitle: "Share of the text's title that it fills",
  namesUsed: 'Different names used for it',
  nestedShare: 'Share of occurrences inside a longer phrase',
  freeCount: 'Occurrences on its own',
  nounShare: 'Share of occurrences as a noun',
  capitalShare: 'Share of occurrences with a capital',
  meanWordRarity: 'Mean rarity of its words',

  hyphens: 'Hyphenated words in it',
  hasConnector: 'Has a linking word such as "of"',
  hasApposition: 'Runs on from a noun into a name',
  nameWordShare: 'Share of its words that are names',
  hasVerb: 'Has a verb after its first word',
  firstClass: 'Word class of its first word',
  lastClass: 'Word class of its last word',
  nameShare: 'Share of occurrences as a name',
  lastWordAsNoun: 'How usual its last word is as a noun',
  firstWordAsName: 'How usual a capital is on its first word',
  isPlural: 'Is inflected, like a plural',
  capitalStyle: 'Has an acronym or inner capitals',
  aliasCount: 'Occurrences as an acronym or short name',
  wholeShare: 'Share of occurrences as a whole noun phrase',
  leftFreeShare: 'Share of occurrences that start a noun phrase',
  rightFreeShare: 'Share of occurrences that end a noun phrase',
  extendedShare: 'Share of occurrences inside one longer phrase',
  classBefore: 'Word class of the word before it',
  classAfter: 'Word class of the word after it',
  weightBefore: 'Weight of the word before it',
  weightAfter: 'Weight of the word after it',
  firstWordRarity: 'Rarity of its first word',
  lastWordRarity: 'Rarity of its last word',
  weightedCount: 'Occurrences × the rarity of its words',
  meanWordWeight: 'Mean weight of its words in this text',
  leastWordWeight: 'Weight of its lightest word in this text',
  greatestWordWeight: 'Weight of its weightiest word in this text',
  firstWordWeight: 'Weight of its first word in this text',
  lastWordWeight: 'Weight of its last word in this text',
  wordCompany: 'Weight of the words that its words stand beside',
  cohesion: 'How often its words come as this phrase',
  titleWordShare: 'Share of its words that are in the title',
  wordEarliness: 'How early its words first occur',
  partsReached: 'Sixteenths of the text that have it',
  firstWordKeyphraseness: 'Wikipedia keyphraseness of its first word',
  lastWordKeyphraseness: 'Wikipedia keyphraseness of its last word',
  endingKeyphraseness: 'Wikipedia keyphraseness of its last two words',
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
