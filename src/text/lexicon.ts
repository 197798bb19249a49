import { StringTable } from './string-table.ts';

/** Noun, name, verb, adjective and adverb: the first values of `WordClass`. */
export const OPEN_CLASSES = 5;
/** Shares are stored as 0 to 7. */
export const SHARE_LEVELS = 7;
/** Where a word stands, counted over all the pack's text. The teacher sees a rare word only a few times. */
export const Setting = {
  AfterDeterminer: 0,
  AfterVerbCue: 1,
  BeforeDeterminer: 2,
  BeforeContentWord: 3,
} as const;
export const SETTINGS = 4;
/** Entries that start with this stand for all rare words with that ending. */
export const ENDING_MARK = '*';
/** Where nouns have capitals, their endings are listed apart. */
export const endingMark = (isCapitalisedNoun: boolean): string => (isCapitalisedNoun ? '^' : ENDING_MARK);
export const LONGEST_ENDING = 5;
const SHORTEST_COMPOUND_HEAD = 5;

/** A row per word, sorted. A rule is "drop so many letters, then add these", written as `3y`. */
export interface LexiconTables {
  wordText: Uint8Array;
  wordLengths: Uint8Array;
  /** How many documents have the word as a lemma. */
  documentCounts: Uint32Array;
  /** Three bits for the share of each open class. */
  classShares: Uint16Array;
  /** Three bits for the square root of the share of each `Setting`. */
  settingShares: Uint16Array;
  capitalShares: Uint8Array;
  /** The language's own bits, such as gender. */
  grammars: Uint8Array;
  baseRules: Uint16Array;
  verbRules: Uint16Array;
  ruleText: Uint8Array;
  ruleLengths: Uint8Array;
}

/** One of the three-bit shares in a packed cell. */
export function shareAt(packed: number, place: number): number {
  return (packed >> (3 * place)) & SHARE_LEVELS;
}

export function ruleBetween(word: string, lemma: string): string {
  let shared = 0;
  while (shared < word.length && word[shared] === lemma[shared]) shared++;
  return word.length - shared > 9 ? '0' : `${word.length - shared}${lemma.slice(shared)}`;
}

/** The word list of a pack: what its teacher said of each common word, and of the endings of rare ones. */
export class Lexicon {
  readonly tables: LexiconTables;
  /** The number of documents that were counted. */
  readonly documents: number;
  readonly #words: StringTable;
  readonly #rules: StringTable;
  readonly #unknownRow: number;

  constructor(tables: LexiconTables, documents: number) {
    this.tables = tables;
    this.documents = documents;
    this.#words = new StringTable({ text: tables.wordText, lengths: tables.wordLengths });
    this.#unknownRow = this.find(ENDING_MARK);
    this.#rules = new StringTable({ text: tables.ruleText, lengths: tables.ruleLengths });
  }

  /** The row of a folded word, or -1. */
  find(key: string): number {
    return this.#words.find(key);
  }

  /** The row that best stands in for an unlisted word: its last part, else its ending. */
  findSimilar(key: string, isCapitalisedNoun: boolean, hasCompounds: boolean): number {
    const hyphen = key.lastIndexOf('-');
    let row = hyphen < 0 ? -1 : this.find(key.slice(hyphen + 1));
    for (
      let cut = Math.max(3, hyphen + 4);
      hasCompounds && row < 0 && cut <= key.length - SHORTEST_COMPOUND_HEAD;
      cut++
    ) {
      row = this.find(key.slice(cut));
      const fits = isCapitalisedNoun ? this.tables.grammars[row] > 0 : this.tables.capitalShares[row] < 4;
      if (!fits) row = -1;
    }
    for (let length = Math.min(LONGEST_ENDING, key.length - 2); row < 0 && length >= 0; length--) {
      row = this.find(endingMark(isCapitalisedNoun) + key.slice(key.length - length));
    }
    return row < 0 ? this.#unknownRow : row;
  }

  documentCount(key: string): number {
    const row = this.find(key);
    return row < 0 ? 0 : this.tables.documentCounts[row];
  }

  applyRule(key: string, ruleId: number): string {
    if (ruleId === 0) return key;
    const rule = this.#rules.at(ruleId);
    return key.slice(0, key.length - Number(rule[0])) + rule.slice(1) || key;
  }
}
