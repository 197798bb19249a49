import { type Analysis, type Span, spansWhere, WordClass } from '../../text/analysis.ts';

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

/** Lets a model keep only the words that it uses: `usedWords` grows as `renumber` meets their columns. */
export function wordRenumbering(words: string[]): { renumber(column: number): number; usedWords: string[] } {
  const numbers = new Map<number, number>();
  const usedWords: string[] = [];
  const renumber = (column: number): number => {
    const old = wordOfColumn(column);
    const word = numbers.get(old) ?? usedWords.push(words[old]) - 1;
    numbers.set(old, word);
    return columnsOfWord(word)[isOpeningColumn(column) ? 1 : 0];
  };
  return { renumber, usedWords };
}

/**
 * Calls `count` with a column for each occurrence, inside a compound too. Training and tagging both read a text through this.
 * `wordOfTerm` gives −1 for a lemma that has no columns.
 */
export function forEachColumn(
  analysis: Analysis,
  wordOfTerm: (termId: number) => number,
  count: (column: number) => void,
): void {
  const { analyzer, length, term, wordClass } = analysis;
  const hasCompounds = analyzer.language.compoundJoints.length > 0;
  const countTerm = (termId: number, token: number): void => {
    const word = wordOfTerm(termId);
    if (word < 0) return;
    count(2 * word);
    if (token < OPENING_WORDS) count(2 * word + 1);
  };
  for (let token = 0; token < length; token++) {
    if (wordClass[token] === WordClass.Number) continue;
    countTerm(term[token], token);
    if (hasCompounds) for (const part of analyzer.partsAt(analysis, token)) countTerm(part.id, token);
  }
}

/** The occurrences of a lemma that a column counts. */
export function spansOfColumn(analysis: Analysis, column: number, termId: number): Span[] {
  const length = isOpeningColumn(column) ? Math.min(analysis.length, OPENING_WORDS) : analysis.length;
  const hasTerm = (token: number): boolean =>
    analysis.term[token] === termId ||
    analysis.analyzer.partsAt(analysis, token).some(({ id }) => id === termId);
  return spansWhere({ ...analysis, length }, hasTerm);
}
