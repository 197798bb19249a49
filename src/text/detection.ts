import { KeyleafError } from '../errors.ts';
import { cues as de } from './de/cues.ts';
import { cues as en } from './en/cues.ts';
import {
  DEFAULT_LANGUAGE,
  LANGUAGE_CODES,
  LANGUAGES,
  type LanguageCode,
  languageOfTag,
} from './languages.ts';

/** What gives a language away. Every visitor loads the cues of all languages, so they stay small. */
export interface Cues {
  /** Frequent words that no other supported language has. */
  words: string;
  /** Global. Typical letters and endings, for a text with few of those words. */
  spelling: RegExp;
}

const CUES: Record<LanguageCode, Cues> = { en, de };

/** Frequent in French, Spanish, Portuguese, Italian, Dutch, the Nordic languages, Polish, Czech, Turkish or Finnish. */
const FOREIGN_WORDS = `de la le les du et est une un dans pour que qui sur au aux pas ce il el los las del y en por con una
  para se su al os da não uma em ao di che della è gli nel sono het een van op te voor zijn niet dat naar ook och att
  är på av og til ikke af det som för się nie na że jest je ve bir bu için ja että ei și în az és yang dan`;

/** The sample is a few windows spread over the text, so that a quotation or a header does not decide. */
const WINDOWS = 3;
const GLANCE_WINDOW = 200;
const CLOSE_WINDOW = 680;
/** A lead of this many cue words, in a share of all words as in prose, settles it. */
const CLEAR_LEAD = 4;
const PROSE_SHARE = 0.12;
/** A cue word is worth this many spellings, and so is the lead that it takes to leave the current language. */
const WORD_WEIGHT = 2;
const LEAST_FOREIGN_WORDS = 4;
/** Names, codes and the headings of tables belong to no language, so only distinct lower-case words are counted. */
const LEAST_PLAIN_WORDS = 25;
const STRAY_SHARE = 0.04;
/** franc gives its best guess 1. For a text that may be a mere list of terms, ours must fall below this. */
const LEAST_LIST_LIKENESS = 0.8;
const SENTENCE_BREAK = /\p{Ll}{3}[.!?]\s+\p{Lu}/gu;

const OTHER_LETTER = /[^\P{L}\p{Script=Latin}]/gu;
const LATIN_LETTER = /\p{Script=Latin}/gu;

const hashOn = (hash: number, code: number): number => (Math.imul(hash, 131) + (code | 32)) & 0x3fffffff;
const listed = (words: string): string[] => words.split(/\s+/);

const FOREIGN = new Set(listed(FOREIGN_WORDS));
/** From a word's hash to its language's place in `LANGUAGE_CODES`. */
const OWNERS = new Map(
  LANGUAGE_CODES.flatMap((code, place) =>
    listed(CUES[code].words).map((word): [number, number] => [
      [...word].reduce((hash, letter) => hashOn(hash, letter.charCodeAt(0)), 0),
      place,
    ]),
  ),
);

/**
 * The language that a document says it is in, if that is supported, or else the one that it is written in.
 * A text that does not tell is in `current`. Only a text that is clearly in another language is refused.
 */
export async function detectLanguage(
  document: { title?: string; text: string; lang?: string } | string,
  current: LanguageCode = DEFAULT_LANGUAGE,
): Promise<LanguageCode> {
  const { title = '', text, lang } = typeof document === 'string' ? { text: document } : document;
  const stated = lang && languageOfTag(lang);
  if (stated) return stated;

  const glance = countCues(sampleOf(text, GLANCE_WINDOW));
  const clear = leader(glance.counts, Math.max(CLEAR_LEAD, PROSE_SHARE * glance.words));
  if (clear && !glance.hasOtherScript) return clear;

  const sample = `${sampleOf(title, GLANCE_WINDOW)}\n${sampleOf(text, CLOSE_WINDOW)}`.normalize();
  const { counts, words, hasOtherScript } = countCues(sample);
  if (hasOtherScript && matches(sample, OTHER_LETTER) > matches(sample, LATIN_LETTER)) refuse('script');
  if (await isThirdLanguage(sample, Math.max(...counts), words)) refuse('language');
  const scores = LANGUAGE_CODES.map(
    (code, place) => WORD_WEIGHT * counts[place] + matches(sample, CUES[code].spelling),
  );
  return leader(scores, WORD_WEIGHT) ?? current;
}

function sampleOf(text: string, window: number): string {
  if (text.length <= WINDOWS * window) return text;
  const step = Math.floor(text.length / WINDOWS);
  return Array.from({ length: WINDOWS }, (_, at) => text.slice(at * step, at * step + window)).join('\n');
}

/** One pass that makes no strings, because every document pays for it. */
function countCues(sample: string): { counts: number[]; words: number; hasOtherScript: boolean } {
  const counts = LANGUAGE_CODES.map(() => 0);
  let words = 0;
  let hash = 0;
  let hasOtherScript = false;
  for (let at = 0; at <= sample.length; at++) {
    const code = at < sample.length ? sample.charCodeAt(at) : 0;
    if (((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code < 0x370)) {
      hash = hashOn(hash, code);
      continue;
    }
    if (code >= 0x370 && (code < 0x1e00 || (code >= 0x3040 && code < 0xd800))) hasOtherScript = true;
    if (hash === 0) continue;
    const owner = OWNERS.get(hash);
    if (owner !== undefined) counts[owner]++;
    words++;
    hash = 0;
  }
  return { counts, words, hasOtherScript };
}

function leader(scores: number[], lead: number): LanguageCode | undefined {
  const best = scores.indexOf(Math.max(...scores));
  const isAhead = scores.every((score, place) => place === best || scores[best] - score >= lead);
  return isAhead ? LANGUAGE_CODES[best] : undefined;
}

/** Trigrams mistake short texts and tables, so they only confirm what the words suggest. */
async function isThirdLanguage(sample: string, cueWords: number, words: number): Promise<boolean> {
  const plain = sample.match(/(?<![\p{L}.])\p{Ll}+/gu) ?? [];
  const foreign = plain.filter((word) => FOREIGN.has(word));
  const hasForeignWords = new Set(foreign).size >= LEAST_FOREIGN_WORDS && foreign.length > 2 * cueWords;
  const lacksOurWords = new Set(plain).size >= LEAST_PLAIN_WORDS && cueWords < STRAY_SHARE * words;
  if (!hasForeignWords && !lacksOurWords) return false;
  const { francAll } = await import('franc-min');
  const ours = francAll(sample).find(([code]) => languageOfTag(new Intl.Locale(code).language));
  const isProse = hasForeignWords || matches(sample, SENTENCE_BREAK) >= 2;
  return (ours?.[1] ?? 0) < (isProse ? 1 : LEAST_LIST_LIKENESS);
}

function matches(sample: string, pattern: RegExp): number {
  return sample.match(pattern)?.length ?? 0;
}

function refuse(what: 'script' | 'language'): never {
  const names = LANGUAGE_CODES.map((code) => LANGUAGES[code].name);
  throw new KeyleafError(
    `This text is in a ${what} that Keyleaf cannot read. It reads ${names.join(' and ')}.`,
  );
}
