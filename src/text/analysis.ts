import type { Analyzer } from './analyzer.ts';

export const WordClass = {
  Noun: 0,
  Name: 1,
  Verb: 2,
  Adjective: 3,
  Adverb: 4,
  Function: 5,
  Number: 6,
} as const;
export type WordClass = (typeof WordClass)[keyof typeof WordClass];

/** What stands between a token and the one before it. Anything above `Space` starts a new segment. */
export const Gap = { Space: 0, Punctuation: 1, Sentence: 2, Paragraph: 3 } as const;
export type Gap = (typeof Gap)[keyof typeof Gap];

/** Start and end, in UTF-16 code units. */
export type Span = [start: number, end: number];

/** A text as columns with a row per token. It is made once, and every indexer reads it. */
export interface Analysis {
  readonly analyzer: Analyzer;
  /** The title, a blank line and the body; the body alone where there is no title. */
  readonly text: string;
  /** Where the body starts in `text`. */
  readonly bodyStart: number;
  readonly length: number;
  /** How many of the first tokens belong to the title. */
  readonly titleLength: number;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Index into `analyzer.forms`: the word as written. */
  readonly form: Int32Array;
  /** Index into `analyzer.terms`: the lemma. Ids follow first sight, so never store them or break ties by them. */
  readonly term: Int32Array;
  readonly wordClass: Uint8Array;
  readonly gap: Uint8Array;
}

export function isNounOrName(wordClass: number): boolean {
  return wordClass <= WordClass.Name;
}

export function spansWhere({ length, start, end }: Analysis, isWanted: (token: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let token = 0; token < length; token++) if (isWanted(token)) spans.push([start[token], end[token]]);
  return spans;
}
