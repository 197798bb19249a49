import { type Analysis, WordClass } from '../../text/analysis.ts';
import { shareAt } from '../../text/lexicon.ts';
import { type Form, Shape } from '../../text/words.ts';
import { mergeMentions } from '../ranking/candidates.ts';
import type { Phrase } from './extraction.ts';

const LONGEST_ACRONYM = 7;
/** A lexicon share from which a word is hardly ever written without a capital. */
const ALWAYS_CAPITAL = 6;

/** Folds `GIS` into `geographic information system`, and `Merkel` into `Angela Merkel`. */
export function mergeAliases(analysis: Analysis, phrases: Phrase[]): void {
  const formAt = (token: number): Form => analysis.analyzer.forms[analysis.form[token]];
  const acronyms = new Map<string, Phrase>();
  const surnames = new Map<number, Phrase>();
  for (const phrase of phrases) {
    if (phrase.end - phrase.first > 1) continue;
    const { shape, base } = formAt(phrase.first);
    if (shape === Shape.Capitals || shape === Shape.Mixed) {
      if (base.key.length <= LONGEST_ACRONYM) acronyms.set(base.key.toLowerCase(), phrase);
    } else if (phrase.named > 0 && phrase.leftFree > 0 && phrase.mentions.length > 2)
      surnames.set(base.id, phrase);
  }
  if (acronyms.size + surnames.size === 0) return;

  const initialLetters = new Set(Array.from(acronyms.keys(), (acronym) => acronym[0]));
  for (const phrase of phrases) {
    const { first, end } = phrase;
    if (end - first < 2 || phrase.rightFree === 0) continue;
    if (end - first === 2 && phrase.named > 0 && isGivenName(formAt(first))) {
      const surname = surnames.get(formAt(first + 1).base.id);
      if (surname) merge(surname, phrase);
    }
    if (!initialLetters.has(formAt(first).key[0])) continue;
    const forms = Array.from({ length: end - first }, (_, offset) => formAt(first + offset));
    const acronym =
      acronyms.get(initialsOf(forms)) ?? acronyms.get(initialsOf(forms.filter(({ base }) => !base.stop)));
    if (!acronym) continue;
    const isName =
      forms.every(({ shape, base }) => base.stop || shape === Shape.Capitalised) && phrase.whole > 0;
    if (isName || isDefinedAs(analysis, phrase, formAt(acronym.first))) merge(acronym, phrase);
  }
}

function isGivenName(form: Form): boolean {
  if (form.shape !== Shape.Capitalised || form.key.length < 3) return false;
  return (
    !form.listed ||
    (form.capitalShare >= ALWAYS_CAPITAL && shareAt(form.classShares, WordClass.Name) >= ALWAYS_CAPITAL)
  );
}

function initialsOf(forms: Form[]): string {
  return forms.map(({ key }) => (key.includes('-') ? key.replace(/(?<=[^-])[^-]|-/g, '') : key[0])).join('');
}

/** Whether the acronym stands right after the phrase somewhere, or right before it. */
function isDefinedAs({ analyzer, form }: Analysis, { mentions }: Phrase, acronym: Form): boolean {
  return mentions.some(
    (edge, at) => analyzer.forms[form[at % 2 === 0 ? edge - 1 : edge]]?.base === acronym.base,
  );
}

function merge(alias: Phrase, full: Phrase): void {
  if (alias.mergedInto) return;
  const before = full.mentions.length;
  alias.mergedInto = full;
  full.mentions = mergeMentions(full.mentions, alias.mentions);
  full.aliases += (full.mentions.length - before) / 2;
}
