import type { Analysis } from '../../text/analysis.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Explanation } from '../contract.ts';
import type { LanguageResources } from '../resources.ts';
import type { FeatureName } from './features.ts';

export interface Candidate {
  /** First token and end token of each occurrence, in pairs, in the text's order. */
  mentions: number[];
}

/** One document's candidates, and what their source knows about them. */
export interface CandidateSet<C extends Candidate = Candidate> {
  list: C[];
  /** Writes the source's own features to `row`, from `at`, in the order that the source lists them. */
  measure(candidate: C, row: Float32Array, at: number): void;
  /** A hash, the same in every document, under which training tallies one aspect of the candidate. */
  tallyKey(candidate: C, aspect: number): number;
  /** The candidates that a labeller means by this topic. */
  meantBy(topic: string): C[];
  describe(candidate: C): { label: string; uri?: string };
  /** Whether `candidate` would only repeat one that is already in the list. */
  repeats(candidate: C, listed: C): boolean;
  explain?(candidate: C): Explanation;
}

export type CandidateFinder = (analysis: Analysis) => CandidateSet;

/** What is tallied: the topic itself and, for free phrases, words in and around it. */
type Aspect = 'topic' | 'firstWord' | 'lastWord' | 'wordBefore' | 'wordAfter';

/** The first of Maui's two stages. The second, `rankingIndexer`, is the same for all sources. */
export interface CandidateSource {
  /** Also the name of its bundled ranker. */
  name: string;
  features: readonly FeatureName[];
  /** Starts with `topic`. */
  aspects: readonly Aspect[];
  /** Its models hold the vocabulary that they were trained with. */
  keepsVocabulary?: boolean;
  load(resources: LanguageResources, vocabulary?: Vocabulary): Promise<CandidateFinder>;
}

/** Where each name stands in a list: `columnsOf(['a', 'b']).b` is 1. */
export function columnsOf<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, column) => [name, column])) as Record<Name, number>;
}

/** The share of the mentions of `inner` that are part of a mention of `outer`. */
export function shareWithin({ mentions: inner }: Candidate, { mentions: outer }: Candidate): number {
  let within = 0;
  for (let at = 0, around = 0; at < inner.length; at += 2) {
    while (around < outer.length && outer[around + 1] < inner[at + 1]) around += 2;
    if (around < outer.length && outer[around] <= inner[at]) within++;
  }
  return (2 * within) / inner.length;
}

export function liesWithin(inner: Candidate, outer: Candidate): boolean {
  return shareWithin(inner, outer) === 1;
}

/** Merges two lists of mentions. Where they overlap, the one that starts first, then the longer, stays. */
export function mergeMentions(first: number[], second: number[]): number[] {
  const merged: number[] = [];
  for (let a = 0, b = 0; a < first.length || b < second.length; ) {
    const takesFirst =
      b >= second.length || first[a] < second[b] || (first[a] === second[b] && first[a + 1] > second[b + 1]);
    const [list, at] = takesFirst ? [first, a] : [second, b];
    if (!(list[at] < merged[merged.length - 1])) merged.push(list[at], list[at + 1]);
    if (takesFirst) a += 2;
    else b += 2;
  }
  return merged;
}
