import { CountMatrixBuilder } from '../../learn/sparse.ts';
import { type Analysis, isNounOrName, WordClass } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { lemmaAsWritten } from '../../text/display.ts';
import { type Form, Shape } from '../../text/words.ts';

/** The single words that coverage compares. A word is known by its lemma's key. */
export class WordTable {
  /** Has a row for each document that was added. */
  readonly counts = new CountMatrixBuilder();
  /** By column. */
  readonly words: string[] = [];
  readonly #columns = new Map<string, number>();
  readonly #spellings = new Map<string, string>();
  readonly #wordsOfLabels = new Map<string, string[]>();

  /** Counts the nouns, names and adjectives, which are what keywords are made of. */
  addDocument(analysis: Analysis): Map<string, number> {
    const { analyzer, length, form, wordClass } = analysis;
    const uses = new Map<string, number>();
    for (let token = 0; token < length; token++) {
      const written = analyzer.forms[form[token]];
      const isNominal = isNounOrName(wordClass[token]) || wordClass[token] === WordClass.Adjective;
      if (!isNominal || !hasContent(written)) continue;
      const { key } = written.base;
      let column = this.#columns.get(key);
      if (column === undefined) {
        column = this.words.push(key) - 1;
        this.#columns.set(key, column);
        this.#spellings.set(key, lemmaAsWritten(analysis, token));
      }
      this.counts.add(column);
      uses.set(key, (uses.get(key) ?? 0) + 1);
    }
    this.counts.endRow();
    return uses;
  }

  /** A phrase stands for its words. */
  wordsOf(label: string, analyzer: Analyzer): string[] {
    const id = `${analyzer.language.code} ${label}`;
    let words = this.#wordsOfLabels.get(id);
    if (!words) {
      const forms = Array.from(analyzer.tokenize(label).form, (form) => analyzer.forms[form]).filter(
        hasContent,
      );
      for (const { base, text } of forms)
        if (!this.#spellings.has(base.key)) this.#spellings.set(base.key, text);
      words = [...new Set(forms.map(({ base }) => base.key))];
      this.#wordsOfLabels.set(id, words);
    }
    return words;
  }

  spelling(word: string): string {
    return this.#spellings.get(word) ?? word;
  }
}

function hasContent({ base, shape }: Form): boolean {
  return !base.stop && shape !== Shape.Number && base.key.length > 1;
}
