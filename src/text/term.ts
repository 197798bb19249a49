import type { Language } from './languages.ts';
import type { Lexicon } from './lexicon.ts';
import { PhraseKey } from './phrase-key.ts';

export const NO_PARTS: readonly Term[] = [];
const RAREST_SHARE = 1 / 10_000;

/** A lemma. What only some indexers need is worked out when first asked for. */
export class Term {
  readonly id: number;
  /** Folded; upper case only for an acronym that would otherwise be a function word. */
  readonly key: string;
  readonly stop: boolean;
  readonly calendar: boolean;
  readonly connector: boolean;
  readonly foreign: boolean;
  /** How many of the pack's documents have it. */
  readonly documentCount: number;
  /** Set by `Words.partsOf`. */
  parts: readonly Term[] | undefined;
  readonly #documents: number;
  #rarity: number | undefined;
  #phraseKey: PhraseKey | undefined;

  /** `row` is its place in the lexicon, or -1. */
  constructor(id: number, key: string, lexicon: Lexicon, row: number, language: Language) {
    this.id = id;
    this.key = key;
    this.stop = language.functionWords.has(key);
    this.calendar = language.calendarWords.has(key);
    this.connector = this.stop && language.connectors.has(key);
    this.foreign = this.stop && language.foreignWords.has(key);
    this.documentCount = row < 0 ? 0 : lexicon.tables.documentCounts[row];
    this.parts = language.compoundJoints.length === 0 || this.stop ? NO_PARTS : undefined;
    this.#documents = lexicon.documents || 1;
  }

  /** Its IDF in the pack, from 0 for a word in every document to 1, whatever the size of the pack. */
  get rarity(): number {
    this.#rarity ??=
      Math.log(Math.max(RAREST_SHARE, this.documentCount / this.#documents)) / Math.log(RAREST_SHARE);
    return this.#rarity;
  }

  get phraseKey(): PhraseKey {
    this.#phraseKey ??= PhraseKey.ofWord(this.key);
    return this.#phraseKey;
  }
}
