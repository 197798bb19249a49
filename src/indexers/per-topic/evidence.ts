import type { Analysis, Span } from '../../text/analysis.ts';
import { lemmaAsWritten } from '../../text/display.ts';
import { fold } from '../../text/folding.ts';
import { columnsOfWord, spansOfColumn, wordOfColumn } from './columns.ts';

/** A lemma in the text's spelling, alone or inside a compound. One that the text lacks stays as the model has it. */
export function wordAsWritten(analysis: Analysis, key: string): string {
  const { analyzer, term, length, text } = analysis;
  const termId = analyzer.termId(key);
  const token = term.subarray(0, length).indexOf(termId);
  if (token >= 0) return lemmaAsWritten(analysis, token);
  const [compound] = spansOfColumn(analysis, columnsOfWord(0)[0], termId);
  const written = compound ? text.slice(...compound) : '';
  for (let start = 0; start < written.length; start++) {
    // Folding may lengthen a word (ß), but never by more than double.
    for (let size = key.length >> 1; size <= key.length; size++) {
      const part = written.slice(start, start + size);
      if (fold(part) === key) return part;
    }
  }
  return key;
}

/** Where a text has what some columns count, in order. */
export function spansOfColumns(analysis: Analysis, columns: number[], words: string[]): Span[] {
  const spans = columns.flatMap((column) =>
    spansOfColumn(analysis, column, analysis.analyzer.termId(words[wordOfColumn(column)])),
  );
  return [...new Map(spans)].sort(([a], [b]) => a - b);
}
