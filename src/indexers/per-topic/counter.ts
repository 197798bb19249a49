import { MAX_COUNT } from '../../learn/sparse.ts';
import type { Analysis } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { forEachColumn } from './columns.ts';

/** Counts a text into the columns of a model's words. The next call overwrites the counts that it gives. */
export function columnCounter(words: string[], analyzer: Analyzer): (analysis: Analysis) => Uint8Array {
  const termIds = words.map((key) => analyzer.termId(key));
  const numbers = new Int32Array(analyzer.terms.length).fill(-1);
  termIds.forEach((termId, word) => {
    numbers[termId] = word;
  });
  const counts = new Uint8Array(2 * words.length);
  const wordOfTerm = (termId: number): number => (termId < numbers.length ? numbers[termId] : -1);
  const count = (column: number): void => {
    if (counts[column] < MAX_COUNT) counts[column]++;
  };
  return (analysis) => {
    counts.fill(0);
    forEachColumn(analysis, wordOfTerm, count);
    return counts;
  };
}
