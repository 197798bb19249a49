import type { Analysis } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { KeyTable } from '../../text/hashing.ts';
import type { Term } from '../../text/term.ts';
import type { AnchorTable } from '../../wikipedia/anchors.ts';
import type { Articles } from '../../wikipedia/articles.ts';

export interface Title {
  /** The content words before any bracket or comma, and those after it. */
  name: Term[];
  qualifier: Term[];
  /** The anchor that spells the name, or -1. */
  anchor: number;
}

/** Articles' titles as lemmas, each worked out once. */
export class Titles {
  readonly #known = new Map<number, Title>();
  readonly #analyzer: Analyzer;
  readonly #anchors: AnchorTable;
  readonly #articles: Articles;

  constructor(analyzer: Analyzer, anchors: AnchorTable, articles: Articles) {
    this.#analyzer = analyzer;
    this.#anchors = anchors;
    this.#articles = articles;
  }

  of(article: number): Title {
    let title = this.#known.get(article);
    if (!title) {
      const [name, qualifier] = this.#articles.title(article).split(/ \(|, /);
      title = {
        name: this.#contentWords(name),
        qualifier: qualifier ? this.#contentWords(qualifier) : [],
        anchor: this.#anchors.find(this.#analyzer.phraseKey(name)),
      };
      this.#known.set(article, title);
    }
    return title;
  }

  #contentWords(text: string): Term[] {
    const { terms } = this.#analyzer;
    return Array.from(this.#analyzer.tokenize(text).term, (id) => terms[id]).filter(({ stop }) => !stop);
  }
}

/** How often a text has each lemma, in any phrase. */
export class WordCounts {
  readonly #rows = new KeyTable(128);
  readonly #counts: number[] = [];

  constructor({ analyzer: { forms }, form }: Analysis) {
    for (let token = 0; token < form.length; token++) {
      const { stop, phraseKey } = forms[form[token]].base;
      if (stop) continue;
      const row = this.#rows.add(phraseKey.high, phraseKey.low);
      this.#counts[row] = row < this.#counts.length ? this.#counts[row] + 1 : 1;
    }
  }

  of({ phraseKey }: Term): number {
    const row = this.#rows.find(phraseKey.high, phraseKey.low);
    return row < 0 ? 0 : this.#counts[row];
  }

  /** The share of these words that the text has; 1 for none. */
  coverage(words: Term[]): number {
    let found = 0;
    for (const word of words) if (this.of(word) > 0) found++;
    return words.length === 0 ? 1 : found / words.length;
  }
}
