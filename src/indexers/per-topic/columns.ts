import { type Analysis, type Span, spansOfTerm, WordClass } from '../../text/analysis.ts';

/** A text's opening says what it is about, whether or not it has a title. */
export const OPENING_WORDS = 30;

/** Each word has two columns: its count in the whole text, then its count in the opening. */
export function columnsOfWord(word: number): [whole: number, opening: number] {
  return [2 * word, 2 * word + 1];
}

export function wordOfColumn(column: number): number {
  return column >> 1;
}

export function isOpeningColumn(column: number): boolean {
  return (column & 1) === 1;
}

/**
 * Calls `count` with a column for each occurrence. Training and tagging both read a text through this.
 * `wordOfTerm` gives −1 for a lemma that has no columns.
 */
export function forEachColumn(
  { length, term, wordClass }: Analysis,
  wordOfTerm: (termId: number) => number,
  count: (column: number) => void,
): void {
  for (let token = 0; token < length; token++) {
    if (wordClass[token] === WordClass.Number) continue;
    const word = wordOfTerm(term[token]);
    if (word < 0) continue;
    count(2 * word);
    if (token < OPENING_WORDS) count(2 * word + 1);
  }
}

/** The occurrences of a lemma that a column counts. */
export function spansOfColumn(analysis: Analysis, column: number, termId: number): Span[] {
  const length = isOpeningColumn(column) ? Math.min(analysis.length, OPENING_WORDS) : analysis.length;
  return spansOfTerm({ ...analysis, length }, termId);
}
