import { type Analysis, Gap, isNounOrName } from '../analysis.ts';
import { respell, wordSet } from '../folding.ts';
import type { Form } from '../words.ts';
import { GENDER_BITS, Grammar } from './grammar.ts';

const SINGULAR_ARTICLES = wordSet('des dem eines einem einen einer vom zum zur beim im am dieses diesem');
/** An adjective's ending with no article before it, by gender. */
const STRONG_ENDINGS = ['', 'er', 'e', 'es'];

/** Puts a phrase in the nominative, without an article: `(mit) erneuerbaren Energien` gives `erneuerbare Energien`. */
export function asKeyword(analysis: Analysis, first: number, end: number, inSingular = false): string[] {
  const { analyzer, form, gap, wordClass } = analysis;
  const forms = Array.from(form.subarray(first, end), (id) => analyzer.forms[id]);
  const words = forms.map(({ text }) => text);
  if (forms.some(({ base }) => base.stop)) return words;
  let head = 0;
  while (
    head < forms.length - 1 &&
    (isDeclinedAdjective(forms[head]) || !isNounOrName(wordClass[first + head]))
  )
    head++;
  const { grammar, key, base } = forms[head];
  const article = gap[first] === Gap.Space ? analyzer.forms[form[first - 1]].key : '';
  const mayBeSingular = grammar & Grammar.Singular && (key === base.key || SINGULAR_ARTICLES.has(article));
  const isPlural = grammar & (Grammar.Plural | Grammar.DativePlural) && !mayBeSingular && !inSingular;

  // In `Angela Merkels` only the last name declines; in `des Bundeskanzlers Scholz` the noun does.
  for (let place = head; place < forms.length; place++) {
    if (place > head && (place < forms.length - 1 || forms[place].grammar & Grammar.Plural)) continue;
    if (isDeclinedAdjective(forms[place])) words[place] = withKey(forms[place], `${forms[place].base.key}e`);
    else if (place > head || !isPlural || declinesLikeAdjective(forms[place]))
      words[place] = withKey(forms[place], forms[place].base.key);
    else if (grammar & Grammar.DativePlural) words[place] = words[place].slice(0, -1);
  }
  const ending = isPlural
    ? 'e'
    : STRONG_ENDINGS[grammar & GENDER_BITS] || guessedEnding(forms[0], forms[head], article);
  for (let place = 0; place < head; place++) {
    if (isDeclinedAdjective(forms[place]))
      words[place] = withKey(forms[place], forms[place].base.key + ending);
  }
  return words;
}

function isDeclinedAdjective({ key, base, grammar }: Form): boolean {
  return grammar === 0 && key.startsWith(base.key) && /^e[mnrs]?$/.test(key.slice(base.key.length));
}

/** For a noun of unknown gender, such as a name. Only `-en` and `-em` cannot be nominative. */
function guessedEnding(adjective: Form, noun: Form, article: string): string {
  const written = adjective.key.slice(adjective.base.key.length);
  if (written === 'e' && (article === 'das' || article === 'der')) return article === 'das' ? 'es' : 'er';
  if (written === 'e' || written === 'er' || written === 'es') return written;
  if (!SINGULAR_ARTICLES.has(article) || /^(?:einer|zur)$/.test(article)) return 'e';
  return /(?:um|ar|ent|chen|ing|o|il|al)$/.test(noun.base.key) ? 'es' : 'er';
}

/** `die Abgeordneten`, but `Abgeordnete` without an article. The dictionary lists such nouns as neuter. */
function declinesLikeAdjective({ base, grammar }: Form): boolean {
  return (grammar & GENDER_BITS) === Grammar.Neuter && /(?:ene|te|[^e]ende|che|ige|lose)$/.test(base.key);
}

function withKey({ text, key }: Form, wanted: string): string {
  return key === wanted ? text : respell(text, wanted);
}
