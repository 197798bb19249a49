import { type Analysis, Gap } from './analysis.ts';
import type { Language } from './languages.ts';
import type { Lexicon } from './lexicon.ts';
import { PhraseKey } from './phrase-key.ts';
import { Tagger } from './tagger.ts';
import { NO_PARTS, type Term } from './term.ts';
import { Tokenizer } from './tokenizer.ts';
import { type Form, Shape, Words } from './words.ts';

/** This many words in capitals are a shout, not a row of acronyms. */
const SHORTEST_SHOUT = 3;
/** A lexicon share from which a word is nearly always written with a capital. */
const USUALLY_CAPITAL = 6;

/** Turns texts of one language into tokens with lemmas and word classes. */
export class Analyzer {
  readonly language: Language;
  readonly lexicon: Lexicon;
  readonly forms: readonly Form[];
  readonly terms: readonly Term[];
  readonly tagger: Tagger;
  readonly #words: Words;
  readonly #tokenizer: Tokenizer;

  constructor(language: Language, lexicon: Lexicon) {
    this.language = language;
    this.lexicon = lexicon;
    this.#words = new Words(language, lexicon);
    this.forms = this.#words.forms;
    this.terms = this.#words.terms;
    this.#tokenizer = new Tokenizer(language.afterOpenHyphen);
    this.tagger = new Tagger(language, this.forms);
  }

  analyze(body: string, title = ''): Analysis {
    const analysis = this.tokenize(body, title);
    forEachSentence(analysis, (first, end) => this.tagger.tagSentence(analysis, first, end));
    return analysis;
  }

  /** The cheap half of `analyze`: no word classes, and every term is its form's base. */
  tokenize(body: string, title = ''): Analysis {
    // Joined, since a concatenation stays two strings and is slower to read.
    const text = title ? [title, body].join('\n\n') : body;
    const bodyStart = text.length - body.length;
    const tokens = this.#tokenizer;
    tokens.scan(text);
    const { length } = tokens;
    const buffer = new ArrayBuffer(18 * length);
    const start = new Int32Array(buffer, 0, length);
    const end = new Int32Array(buffer, 4 * length, length);
    const form = new Int32Array(buffer, 8 * length, length);
    const term = new Int32Array(buffer, 12 * length, length);
    const wordClass = new Uint8Array(buffer, 16 * length, length);
    const gap = new Uint8Array(buffer, 17 * length, length);
    let titleLength = 0;
    const words = this.#words;
    const unusual: number[] = [];
    for (let token = 0; token < length; token++) {
      start[token] = tokens.start[token];
      end[token] = tokens.end[token];
      gap[token] = tokens.gap[token];
      form[token] = words.formId(text, start[token], end[token]);
      const digest = words.digests[form[token]];
      term[token] = digest >> 1;
      if (digest & 1) unusual.push(token);
      if (start[token] < bodyStart) titleLength++;
    }
    const analysis = {
      analyzer: this,
      text,
      bodyStart,
      length,
      titleLength,
      start,
      end,
      form,
      term,
      wordClass,
      gap,
    };
    if (length > 0) gap[0] = Gap.Paragraph;
    this.#settleAbbreviations(analysis);
    let next = 0;
    forEachSentence(analysis, (first, last) => {
      if (next === unusual.length || unusual[next] >= last) return;
      while (next < unusual.length && unusual[next] < last) next++;
      this.#quietenShout(analysis, first, last);
      this.#muteFalseFriends(analysis, first, last);
    });
    return analysis;
  }

  termId(key: string): number {
    return this.#words.term(key).id;
  }

  /** The nouns that the token is a compound of: `Flüchtling` and `Politik` in `Flüchtlingspolitik`. */
  partsAt({ form }: Analysis, token: number): readonly Term[] {
    const { base, shape } = this.forms[form[token]];
    return shape === Shape.Lower || shape === Shape.Number ? NO_PARTS : this.#words.partsOf(base);
  }

  /** The identity of a label, to compare with runs of tokens. */
  phraseKey(label: string): PhraseKey {
    const tokens = this.#tokenizer;
    const key = new PhraseKey();
    tokens.scan(label);
    for (let token = 0; token < tokens.length; token++) {
      key.append(this.#words.form(label, tokens.start[token], tokens.end[token]).base.phraseKey);
    }
    return key;
  }

  /** `Dr. Lee` and `J. Lee` run on; `the U.S. The` does not. */
  #settleAbbreviations({ text, length, start, end, form, gap }: Analysis): void {
    for (let token = 1; token < length; token++) {
      if (gap[token] !== Gap.Sentence && text.charCodeAt(end[token - 1] - 1) !== 46) continue;
      const previous = this.forms[form[token - 1]];
      const next = this.forms[form[token]];
      const opensSentence = next.base.stop && next.shape !== Shape.Lower;
      if (previous.text.endsWith('.')) {
        if (opensSentence && gap[token] < Gap.Sentence) gap[token] = Gap.Sentence;
      } else if (!opensSentence && start[token] - end[token - 1] <= 2 && text[end[token - 1]] === '.') {
        const isInitial =
          previous.text.length === 1 && previous.shape === Shape.Capitalised && next.capitalShare > 3;
        const isOrdinal = this.language.capitalisesNouns && /^\d\d?$/.test(previous.key);
        if (isOrdinal) gap[token] = Gap.Punctuation;
        if (isInitial || this.language.abbreviations.has(previous.key)) gap[token] = Gap.Space;
      }
    }
  }

  /** In `Die Imker und die Bienen`, inside an English text, `die` is read as the function word beside it. */
  #muteFalseFriends({ form, term }: Analysis, first: number, end: number): void {
    let foreign = -1;
    for (let token = first; token < end; token++)
      if (this.forms[form[token]].base.foreign) foreign = form[token];
    for (let token = first; foreign >= 0 && token < end; token++) {
      if (!this.language.falseFriends.has(this.forms[form[token]].key)) continue;
      form[token] = foreign;
      term[token] = this.forms[foreign].base.id;
    }
  }

  /** Reads `OIL PRICES RISE` as the ordinary words that they are. Names and acronyms stay as they stand. */
  #quietenShout({ form, term }: Analysis, first: number, end: number): void {
    let ordinaryWords = 0;
    for (let token = first; token < end; token++) {
      const { shape, capitalShare, listed } = this.forms[form[token]];
      if (shape === Shape.Lower) return;
      const isOrdinary = listed && (capitalShare < USUALLY_CAPITAL || this.language.capitalisesNouns);
      if (shape === Shape.Capitals && isOrdinary) ordinaryWords++;
    }
    if (ordinaryWords === 0 || end - first < SHORTEST_SHOUT) return;
    for (let token = first; token < end; token++) {
      const { shape, text } = this.forms[form[token]];
      if (shape !== Shape.Capitals || text.endsWith('.')) continue;
      let quiet = this.#words.form(text.toLowerCase());
      if (!quiet.base.stop && (!quiet.listed || quiet.capitalShare >= USUALLY_CAPITAL)) {
        if (text.length <= 4) continue;
        quiet = this.#words.form(text[0] + quiet.text.slice(1));
      }
      form[token] = quiet.id;
      term[token] = quiet.base.id;
    }
  }
}

export function forEachSentence(
  { length, gap }: Analysis,
  visit: (first: number, end: number) => void,
): void {
  for (let first = 0, end = 1; first < length; first = end++) {
    while (end < length && gap[end] < Gap.Sentence) end++;
    visit(first, end);
  }
}
