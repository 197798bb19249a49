import type { WordClass } from './analysis.ts';

export interface TaggedWord {
  text: string;
  wordClass: WordClass;
  /** Absent where the word is its own lemma. */
  lemma?: string;
}

export interface WordEvidence {
  /** The share of uses inside a sentence that have a capital. */
  capitalShare: number;
  /** The share of uses that follow a determiner. */
  determinerShare: number;
  /** The lemma that the teacher gave most often, if any. */
  taggedLemma: string | undefined;
  /** How many documents have a given folded word. */
  countOf(key: string): number;
}

export interface WordGrammar {
  /** The form that a keyword would take: a noun's singular, an adjective without its ending. */
  base: string;
  /** Eight bits for the language's own use. */
  grammar?: number;
}

/** The slow, thorough knowledge of a language. Only the pack builder loads it, and stores what it says. */
export interface Teacher {
  tag(sentence: string): TaggedWord[];
  describe(key: string, evidence: WordEvidence): WordGrammar;
  /** Whether a word's capital says so much that the word need not be tagged often. */
  isPlainName(capitalShare: number): boolean;
  /** Titles of pages that are no topic: lists, dates, disambiguation pages. */
  nonTopicTitle: RegExp;
  /** Where the category tree starts. */
  rootCategories: string[];
}
