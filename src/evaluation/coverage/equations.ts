// Saga et al., "Measurement Evaluation of Keyword Extraction Based on Topic Coverage", 2014.
import { type CountMatrix, rowCount, sparseRow } from '../../learn/sparse.ts';
import { mean, scoreDocument } from '../measures.ts';
import type { IdfScope } from './types.ts';

type Words = readonly string[];

/** Equation 1, the mean of |E ∩ M| ÷ |E|. A topic without keywords has nothing to cover, and is left out. */
export function coverageOf(topicKeywords: readonly Words[], extracted: readonly Words[], k: number): number {
  return mean(
    topicKeywords.flatMap((keywords, topic) =>
      keywords.length > 0 ? scoreDocument(extracted[topic], keywords, k).recall : [],
    ),
  );
}

/** Equation 2, TF × log(N ÷ DF), summed over each cluster's documents. Gives each cluster's best `count` words. */
export function topicKeywordsOf(
  matrix: CountMatrix,
  words: Words,
  clusters: readonly number[][],
  scope: IdfScope,
  count: number,
): string[][] {
  const everyRow = Array.from({ length: rowCount(matrix) }, (_, row) => row);
  const collection = scope === 'collection' ? tally(matrix, everyRow) : undefined;
  return clusters.map((rows) => {
    const own = tally(matrix, rows);
    const { size, documentCounts } = collection ?? own;
    const scores = new Map<string, number>();
    own.uses.forEach((uses, column) => {
      if (uses > 0) scores.set(words[column], uses * Math.log(size / documentCounts[column]));
    });
    return bestWords(scores, count);
  });
}

function tally(
  matrix: CountMatrix,
  rows: readonly number[],
): { size: number; uses: Int32Array; documentCounts: Int32Array } {
  const uses = new Int32Array(matrix.width);
  const documentCounts = new Int32Array(matrix.width);
  for (const row of rows) {
    const { columns, counts } = sparseRow(matrix, row);
    for (let at = 0; at < columns.length; at++) {
      uses[columns[at]] += counts[at];
      documentCounts[columns[at]]++;
    }
  }
  return { size: rows.length, uses, documentCounts };
}

/** A document's topics, best first, each as its words. */
export type Ballot = readonly Words[];

/** M: a word earns 1 ÷ rank from each document, for the best of its topics that holds the word. */
export function pooledWords(ballots: readonly Ballot[], count: number): string[] {
  const votes = new Map<string, number>();
  for (const ballot of ballots) {
    const seen = new Set<string>();
    ballot.forEach((words, place) => {
      for (const word of words) {
        if (!seen.has(word)) votes.set(word, (votes.get(word) ?? 0) + 1 / (place + 1));
        seen.add(word);
      }
    });
  }
  return bestWords(votes, count);
}

/** Those that score above 0. Ties go by spelling, so that no machine or order of reading decides them. */
export function bestWords(scores: Map<string, number>, count: number): string[] {
  return [...scores]
    .filter(([, score]) => score > 0)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .slice(0, count)
    .map(([word]) => word);
}
