import { type Analysis, isNounOrName, WordClass } from '../../text/analysis.ts';
import { shareAt } from '../../text/lexicon.ts';
import { type Form, Shape } from '../../text/words.ts';

/**
 * What a token may be in a phrase, as bits. `Firm`: a phrase that starts right after it is cut from a longer one.
 * `Apart`: it starts a new phrase, as a German noun or adjective does after a noun.
 */
export const Role = { First: 1, Inner: 2, Last: 4, Alone: 8, Firm: 16, Apart: 32 } as const;

const NO_VOWEL = /^[b-df-hj-np-tv-xz]{2,}$/;
const ANYWHERE = Role.First | Role.Inner | Role.Last | Role.Alone;

/** Generous, since the tagger errs: a word that can be a noun may end a phrase, and the ranker sees its class. */
export function rolesOf({ analyzer, text, length, end, form, wordClass }: Analysis): Uint8Array {
  const roles = new Uint8Array(length);
  const { capitalisesNouns } = analyzer.language;
  for (let token = 0; token < length; token++) {
    const previousClass = token > 0 ? wordClass[token - 1] : WordClass.Function;
    roles[token] = roleOf(analyzer.forms[form[token]], wordClass[token], previousClass, capitalisesNouns);
    // `Lehr- und Arbeitsbuch`
    if (capitalisesNouns && text[end[token]] === '-') roles[token] = 0;
    const isName =
      wordClass[token] === WordClass.Name ||
      (wordClass[token] === WordClass.Noun && previousClass === WordClass.Name);
    if (capitalisesNouns && isNounOrName(previousClass) && !isName && wordClass[token] !== WordClass.Number)
      roles[token] |= Role.Apart;
  }
  return roles;
}

function roleOf(form: Form, wordClass: number, previousClass: number, capitalisesNouns: boolean): number {
  const { base, key, shape } = form;
  if (base.stop) return base.connector ? Role.Inner : 0;
  if (base.calendar) return 0;
  if (wordClass === WordClass.Number) {
    return previousClass === WordClass.Name && key.length <= 3 ? Role.Inner | Role.Last : 0;
  }
  // A lone small letter is a variable or a list marker.
  if (key.length === 1 && shape === Shape.Lower) return Role.First;
  // A word without a vowel is a unit, unless it is an acronym typed small: `cts`, `mln`, `kg`, but `html`.
  const isUsuallySmall = form.capitalShare < 5 || previousClass === WordClass.Number;
  if (key.length <= 4 && shape !== Shape.Capitals && isUsuallySmall && NO_VOWEL.test(key)) return 0;
  if (isNounOrName(wordClass)) return ANYWHERE | Role.Firm;
  const mayBeNoun = !capitalisesNouns && shareAt(form.classShares, WordClass.Noun) > 1;
  // A German adjective that belongs to a noun has an ending, or a capital: `Berliner`.
  if (capitalisesNouns && base.key === key && shape === Shape.Lower) return 0;
  if (wordClass === WordClass.Adjective)
    return Role.First | Role.Inner | Role.Firm | (mayBeNoun ? Role.Last : 0);
  if (capitalisesNouns) return 0;
  if (wordClass === WordClass.Adverb) return key.endsWith('ly') ? Role.First : 0;
  if (wordClass !== WordClass.Verb || base.key !== key) return 0;
  if (key.endsWith('ing')) return ANYWHERE & ~(mayBeNoun ? 0 : Role.Alone);
  const isParticiple = form.verb !== base && !key.endsWith('s');
  return (
    (isParticiple || mayBeNoun ? Role.First | Role.Inner : 0) | (mayBeNoun && !isParticiple ? Role.Last : 0)
  );
}
