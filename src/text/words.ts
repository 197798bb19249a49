import { Char, kindAt } from './characters.ts';
import { compoundParts } from './compounds.ts';
import { detached, fold, tidy } from './folding.ts';
import { KeyTable } from './hashing.ts';
import type { Language } from './languages.ts';
import type { Lexicon } from './lexicon.ts';
import { objectList } from './lists.ts';
import { Term } from './term.ts';

export const Shape = { Lower: 0, Capitalised: 1, Capitals: 2, Mixed: 3, Number: 4 } as const;

/** A word as it is written, and all that is known of it without its neighbours. */
export interface Form {
  readonly id: number;
  readonly text: string;
  readonly key: string;
  readonly shape: number;
  /** The lemma as anything but a verb. Phrases are made of these, so that they need no context. */
  readonly base: Term;
  readonly verb: Term;
  /** Whether the lexicon lists the word itself. The shares of other words are those of similar ones. */
  readonly listed: boolean;
  readonly classShares: number;
  readonly settingShares: number;
  readonly grammar: number;
  readonly capitalShare: number;
}

const LONGEST_ACRONYM = 5;

/** Every form and lemma seen so far. Each is worked out once; after that a token costs one hash look-up. */
export class Words {
  readonly forms = objectList<Form>();
  readonly terms = objectList<Term>();
  /** By form: twice its base's id, plus 1 if its sentence needs a second look. Spares the token loop two cache misses. */
  readonly digests: number[] = [];
  readonly #formIds = new KeyTable(8192);
  /** Each id plus one. */
  readonly #termIdsByRow: Int32Array;
  readonly #unlistedTermIds = new Map<string, number>();
  readonly #language: Language;
  readonly #lexicon: Lexicon;

  constructor(language: Language, lexicon: Lexicon) {
    this.#language = language;
    this.#lexicon = lexicon;
    this.#termIdsByRow = new Int32Array(lexicon.tables.wordLengths.length);
  }

  form(text: string, start = 0, end = text.length): Form {
    return this.forms[this.formId(text, start, end)];
  }

  formId(text: string, start: number, end: number): number {
    let high = 0x811c9dc5 | 0;
    let low = end - start;
    for (let index = start; index < end; index++) {
      const code = text.charCodeAt(index);
      high = Math.imul(high ^ code, 0x01000193);
      low = Math.imul(low + code, 0x5bd1e995) ^ (low >>> 13);
    }
    const id = this.#formIds.add(high, low);
    if (id === this.forms.length) this.#addForm(detached(text.slice(start, end)));
    return id;
  }

  #addForm(written: string): void {
    const form = this.#describe(this.forms.length, written);
    this.forms.push(form);
    this.digests.push(2 * form.base.id + Number(form.shape === Shape.Capitals || form.base.foreign));
  }

  term(key: string, row = this.#lexicon.find(key)): Term {
    const id = row < 0 ? this.#unlistedTermIds.get(key) : this.#termIdsByRow[row] - 1;
    if (id !== undefined && id >= 0) return this.terms[id];
    const term = new Term(this.terms.length, key, this.#lexicon, row, this.#language);
    if (row < 0) this.#unlistedTermIds.set(key, term.id);
    else this.#termIdsByRow[row] = term.id + 1;
    this.terms.push(term);
    return term;
  }

  partsOf(term: Term): readonly Term[] {
    term.parts ??= compoundParts(term.key, this.#lexicon, this.#language.compoundJoints)
      .map((key) => this.term(key))
      .filter(({ stop }) => !stop);
    return term.parts;
  }

  #describe(id: number, written: string): Form {
    const lexicon = this.#lexicon;
    const text = tidy(written.includes('\n') ? this.#mendLineBreaks(written) : written);
    const shape = shapeOf(text);
    const key = this.#keyOf(text, shape);
    const ownRow = shape === Shape.Number ? -1 : lexicon.find(key);
    const { capitalisesNouns, compoundJoints } = this.#language;
    const row =
      ownRow < 0 && shape !== Shape.Number
        ? lexicon.findSimilar(key, capitalisesNouns && shape !== Shape.Lower, compoundJoints.length > 0)
        : ownRow;
    const { baseRules, verbRules, classShares, settingShares, capitalShares, grammars } = lexicon.tables;

    const isAcronym = shape === Shape.Capitals && text.length <= LONGEST_ACRONYM;
    const hasRule = row >= 0 && (baseRules[row] !== 0 || verbRules[row] !== 0);
    const inflects = hasRule && !isAcronym && !this.#language.functionWords.has(key);
    let baseKey = inflects ? lexicon.applyRule(key, baseRules[row]) : key;
    if (shape === Shape.Mixed && /\p{Lu}{2}s$/u.test(text)) baseKey = key.slice(0, -1);
    else if (ownRow < 0 && baseKey !== key && this.#looksLikeName(shape, baseKey)) baseKey = key;
    if (baseKey !== key && this.#language.functionWords.has(baseKey)) baseKey = key;
    const base = this.term(baseKey, baseKey === key ? ownRow : undefined);
    const verbKey =
      inflects && verbRules[row] !== baseRules[row] ? lexicon.applyRule(key, verbRules[row]) : baseKey;
    const verb = verbKey === baseKey ? base : this.term(verbKey);
    const listed = ownRow >= 0;
    return {
      id,
      text,
      key,
      shape,
      base,
      verb,
      listed,
      classShares: classShares[row] ?? 0,
      settingShares: settingShares[row] ?? 0,
      grammar: grammars[row] ?? 0,
      capitalShare: capitalShares[row] ?? 0,
    };
  }

  /** An unlisted `Grampians` keeps its `s`; an unlisted `Kayaks` does not, because `kayak` is a word. */
  #looksLikeName(shape: number, baseKey: string): boolean {
    if (shape === Shape.Lower || this.#language.capitalisesNouns) return false;
    return this.#lexicon.find(baseKey.slice(baseKey.lastIndexOf('-') + 1)) < 0;
  }

  #keyOf(text: string, shape: number): string {
    if (shape !== Shape.Capitals) return fold(text);
    const key = fold(text.endsWith('.') ? text.replaceAll('.', '') : text);
    return this.#language.acronyms.has(key) ? key.toUpperCase() : key;
  }

  /** `arbi-⏎tration` loses its hyphen; `EU-⏎Recht` and `well-⏎known` keep theirs. */
  #mendLineBreaks(written: string): string {
    const joined = written.replace(/[-\u2010\u00AD]\s+/g, '');
    const hyphenated = written.replace(/\s+/g, '');
    const isListed = (word: string): boolean => this.#lexicon.find(fold(tidy(word))) >= 0;
    if (/[^\p{Lu}]-\s+\p{Lu}|\p{Lu}{2}-\s+\p{Lu}?\p{Ll}|\d-\s/u.test(written)) return hyphenated;
    if (isListed(joined) || this.#language.capitalisesNouns) return joined;
    const halves = hyphenated.split('-');
    return isListed(hyphenated) || halves.every((half) => half.length > 3 && isListed(half))
      ? hyphenated
      : joined;
  }
}

function shapeOf(text: string): number {
  let lower = 0;
  let upper = 0;
  let partStarts = 0;
  for (let index = 0; index < text.length; index++) {
    const kind = kindAt(text, index);
    if (kind === Char.Lower) lower++;
    else if (kind === Char.Upper) {
      upper++;
      if (index === 0 || text[index - 1] === '-') partStarts++;
    }
  }
  if (upper === 0) {
    const isNumeral = lower === 0 || (kindAt(text, 0) === Char.Digit && lower <= 3);
    return isNumeral ? Shape.Number : Shape.Lower;
  }
  if (lower === 0 && upper > 1) return Shape.Capitals;
  return upper === partStarts ? Shape.Capitalised : Shape.Mixed;
}
