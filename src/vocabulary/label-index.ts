import { type Analysis, Gap } from '../text/analysis.ts';
import type { Analyzer } from '../text/analyzer.ts';
import { KeyTable } from '../text/hashing.ts';
import { PhraseKey } from '../text/phrase-key.ts';
import type { Term } from '../text/term.ts';
import { type Form, Shape } from '../text/words.ts';
import { type LabelKind, servesLanguage, type Vocabulary } from './vocabulary.ts';
import { wordingsOf } from './wordings.ts';

/** Stand in a key for any punctuation between words, and for any of the language's connectors. */
export const PUNCTUATION = PhraseKey.ofWord(',');
const CONNECTOR = '~';
const LONGEST_LABEL = 20;
const LONGEST_ACRONYM = 5;

/** One way to write one label. */
export interface Wording {
  concept: number;
  label: string;
  kind: LabelKind;
  /** Its content words, and those of its qualifier. */
  words: Term[];
  qualifier: Term[];
  /** `CAP` is not `cap`, nor is `vitamin A` found in `a vitamin a day`. */
  endsInCapitals: boolean;
}

/** Wordings by a key, each list under a small number. */
export class WordingTable {
  readonly lists: (Wording[] | undefined)[] = [];
  readonly #keys = new KeyTable();

  /** The list's number, or -1. */
  find({ high, low }: Pick<PhraseKey, 'high' | 'low'>): number {
    return this.#keys.find(high, low);
  }

  /** Without a wording, only marks the key as known. */
  add({ high, low }: Pick<PhraseKey, 'high' | 'low'>, wording?: Wording): void {
    const row = this.#keys.add(high, low);
    this.lists[row] ??= wording && [];
    if (wording) this.lists[row]?.push(wording);
  }
}

/** The same for either order. */
export function pairKey(first: PhraseKey, second: PhraseKey): Pick<PhraseKey, 'high' | 'low'> {
  return { high: (first.high + second.high) | 0, low: (first.low + second.low) | 0 };
}

/** A vocabulary's labels in one language, hashed so that a look-up costs the same for any number of them. */
export class LabelIndex {
  readonly byLemmas = new WordingTable();
  /** Also knows every start of a label, so that a search stops at the first word that leads nowhere. */
  readonly byStems = new WordingTable();
  /** Labels of two content words. */
  readonly byPair = new WordingTable();
  readonly #analyzer: Analyzer;
  readonly #stems = new Map<Term, PhraseKey>();

  constructor({ concepts }: Vocabulary, analyzer: Analyzer) {
    this.#analyzer = analyzer;
    const labels = concepts.flatMap(({ labels }, concept) =>
      labels
        .filter((label) => servesLanguage(label, analyzer.language.code))
        .map((label) => ({ concept, ...label })),
    );
    // Some thesauri are written in capitals throughout, and then those mark no acronym.
    const inCapitals = labels.filter(({ text }) => !/\p{Ll}/u.test(text));
    const shouts =
      inCapitals.length > 0.9 * labels.length && inCapitals.some(({ text }) => /\p{Lu}{7}/u.test(text));
    for (const { concept, text, kind } of labels) {
      const { phrases, qualifier } = wordingsOf(text);
      const entry = { concept, label: text, kind, qualifier: qualifier ? this.#contentWords(qualifier) : [] };
      for (const phrase of phrases) {
        this.#add(analyzer.tokenize(phrase), entry);
        if (shouts) this.#add(analyzer.tokenize(phrase.toLowerCase()), entry);
      }
    }
  }

  stemOf(term: Term): PhraseKey {
    let stem = this.#stems.get(term);
    if (!stem) {
      const { language } = this.#analyzer;
      const stemPart = (part: string): string =>
        language.connectors.has(part)
          ? CONNECTOR
          : language.functionWords.has(part)
            ? part
            : language.stem(part);
      stem = PhraseKey.ofWord(term.key.split('-').map(stemPart).join('-'));
      this.#stems.set(term, stem);
    }
    return stem;
  }

  #contentWords(text: string): Term[] {
    const { forms } = this.#analyzer;
    return Array.from(this.#analyzer.tokenize(text).form, (id) => forms[id].base).filter(({ stop }) => !stop);
  }

  #add({ form, gap }: Analysis, entry: Omit<Wording, 'words' | 'endsInCapitals'>): void {
    const analyzer = this.#analyzer;
    const forms = Array.from(form, (id) => analyzer.forms[id]);
    // A hyphen counts as a space.
    const partsOf = ({ base }: Form): Term[] =>
      base.key.includes('-')
        ? base.key.split('-').map((part) => analyzer.terms[analyzer.termId(part)])
        : [base];
    const words = forms.map(({ base }) => base).filter(({ stop }) => !stop);
    if (words.length === 0 || forms.length > LONGEST_LABEL) return;
    const wording = { ...entry, words, endsInCapitals: endsInCapitals(forms) };
    const isPunctuated = (token: number): boolean => token > 0 && gap[token] !== Gap.Space;

    for (const keepsPunctuation of forms.some((_, token) => isPunctuated(token)) ? [true, false] : [false]) {
      const lemmas = new PhraseKey();
      const stems = new PhraseKey();
      forms.forEach((word, token) => {
        if (keepsPunctuation && isPunctuated(token))
          for (const key of [lemmas, stems]) key.append(PUNCTUATION);
        lemmas.append(word.base.phraseKey);
        for (const part of partsOf(word)) {
          stems.append(this.stemOf(part));
          this.byStems.add(stems);
        }
      });
      this.byLemmas.add(lemmas, wording);
      if (!wording.endsInCapitals) this.byStems.add(stems, wording);
    }
    if (words.length === 2) this.byPair.add(pairKey(this.stemOf(words[0]), this.stemOf(words[1])), wording);
    if (words.length > 1 && words.length === forms.length) this.#addTurned(wording);
  }

  /** `River pollution` as `pollution of rivers`. */
  #addTurned(wording: Wording): void {
    const stems = wording.words.map((word) => this.stemOf(word));
    const key = new PhraseKey();
    for (const stem of [...stems.slice(-1), PhraseKey.ofWord(CONNECTOR), ...stems.slice(0, -1)]) {
      key.append(stem);
      this.byStems.add(key);
    }
    this.byStems.add(key, wording);
  }
}

function endsInCapitals(forms: Form[]): boolean {
  const { text, shape, base } = forms[forms.length - 1];
  if (forms.length > 1 && !base.stop) return false;
  return text.length === 1
    ? shape === Shape.Capitalised
    : shape === Shape.Capitals && text.length <= LONGEST_ACRONYM;
}
