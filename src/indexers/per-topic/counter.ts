import { MAX_COUNT, type SparseRow } from '../../learn/sparse.ts';
import type { Analysis } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { forEachColumn } from './columns.ts';

/** Counts a text into the columns of a model's words. The next call overwrites the counts that it gives. */
export function columnCounter(words: string[], analyzer: Analyzer): (analysis: Analysis) => Uint8Array {
  const count = counter(words, analyzer);
  return (analysis) => count(analysis).counts;
}

/** Gives the row that training would have made of a text, in the columns of a model's words. */
export function rowCounter(words: string[], analyzer: Analyzer): (analysis: Analysis) => SparseRow {
  const count = counter(words, analyzer);
  return (analysis) => {
    const { used, counts } = count(analysis);
    const row = { columns: new Int32Array(used), counts: new Uint8Array(used.length) };
    for (let at = 0; at < used.length; at++) row.counts[at] = counts[used[at]];
    return row;
  };
}

function counter(
  words: string[],
  analyzer: Analyzer,
): (analysis: Analysis) => { used: number[]; counts: Uint8Array } {
  const termIds = words.map((key) => analyzer.termId(key));
  const numbers = new Int32Array(analyzer.terms.length).fill(-1);
  termIds.forEach((termId, word) => {
    numbers[termId] = word;
  });
  const counts = new Uint8Array(2 * words.length);
  let used: number[] = [];
  const wordOfTerm = (termId: number): number => (termId < numbers.length ? numbers[termId] : -1);
  const count = (column: number): void => {
    if (counts[column] === 0) used.push(column);
    if (counts[column] < MAX_COUNT) counts[column]++;
  };
  return (analysis) => {
    for (const column of used) counts[column] = 0;
    used = [];
    forEachColumn(analysis, wordOfTerm, count);
    return { used, counts };
  };
}
