import type { Analysis } from './analysis.ts';

/** What the analyzer must know of a language before any pack exists. All words are lower case. */
export interface Language {
  code: LanguageCode;
  /** Articles, pronouns, prepositions, auxiliaries and the like: never a topic, nor the edge of one. */
  functionWords: ReadonlySet<string>;
  /** The function words that come from another language, for texts that mix two. */
  foreignWords: ReadonlySet<string>;
  /** Words of this language that are function words in a sentence with one of those: German `die`. */
  falseFriends: ReadonlySet<string>;
  /** Words that start a noun phrase, and words that a verb tends to follow. */
  determiners: ReadonlySet<string>;
  verbCues: ReadonlySet<string>;
  /** Pronouns that a noun never follows: `they plant trees`. */
  subjects: ReadonlySet<string>;
  /** The function words that are verbs. */
  auxiliaries: ReadonlySet<string>;
  /** After these, a run of nouns cannot end in a plural: in `a power plant ages`, `ages` is the verb. */
  singularArticles: ReadonlySet<string>;
  /** Function words that mean something else in capitals: `IT`, `US`. */
  acronyms: ReadonlySet<string>;
  /** Function words that can stand inside a phrase: quality `of` service. */
  connectors: ReadonlySet<string>;
  /** Words whose full stop ends no sentence. */
  abbreviations: ReadonlySet<string>;
  /** Weekdays, months and their like: nouns, but not what a text is about. */
  calendarWords: ReadonlySet<string>;
  /** Sticky. A hyphen at the end of a line does not join these words: pre- `and` post-war. */
  afterOpenHyphen: RegExp;
  capitalisesNouns: boolean;
  /** What may stand between the parts of a compound; none where compounds are written apart. */
  compoundJoints: readonly string[];
  /** The words of a phrase as a person would write them for a keyword, where that is not as they stand. */
  asKeyword?(analysis: Analysis, first: number, end: number, inSingular?: boolean): string[];
  /** What a lemma shares with the words derived from it: `agricultur`. */
  stem(lemma: string): string;
  /** How a word's looks and neighbours bear on its class; written by `npm run train:tagger`. */
  taggerWeights: readonly number[];
}

export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en/language.ts') },
  de: { name: 'German', load: () => import('./de/language.ts') },
};

export type LanguageCode = 'en' | 'de';

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];
export const DEFAULT_LANGUAGE: LanguageCode = 'en';

/** The supported language that a tag such as `de-AT` names. */
export function languageOfTag(tag: string): LanguageCode | undefined {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGE_CODES.find((code) => code === primary);
}

export async function loadLanguage(code: LanguageCode): Promise<Language> {
  return (await LANGUAGES[code].load()).language;
}
