import { isNounOrName, WordClass } from './analysis.ts';
import { hashText } from './hashing.ts';
import type { Language } from './languages.ts';
import { OPEN_CLASSES, Setting, SHARE_LEVELS, shareAt } from './lexicon.ts';
import { type Form, Shape } from './words.ts';

/** What the tagger asks of a word, as small numbers that it can combine. */
export interface Traits {
  /** Copied from the form and its terms, so that a token costs the tagger one look-up. */
  shape: number;
  stop: boolean;
  verbId: number;
  /** Its capital share, with whether that is its own. */
  capitalHabit: number;
  /** Its class, where the word alone settles it; else -1. The tagger sets it. */
  plainClass: number;
  inflection: number;
  /** Its likeliest class, with its inflection. */
  kind: number;
  /** Its kind, with all the classes that it can have. */
  profile: number;
  /** How strongly its usual neighbours make it a verb, with its inflection. */
  verbLean: number;
  /** A function word stands for itself; any other for its kind. */
  asNeighbour: number;
  /** For a function word: `Function`, or a finer class beyond the values of `WordClass`. */
  functionClass: number;
  isLikelyVerb: boolean;
  isLikelyNoun: boolean;
  mayBeVerb: boolean;
  /** Such a word may also be a verb's third person. */
  endsLikePlural: boolean;
  /** A determiner or a name. */
  startsObject: boolean;
  isSingularArticle: boolean;
  isSubject: boolean;
}

const OFTEN = 3;
const Inflection = { None: 0, Base: 1, Gerund: 2, OtherVerb: 3 } as const;

function inflectionOf({ key, base, verb }: Form): number {
  if (base.key !== key) return Inflection.Base;
  if (verb === base) return Inflection.None;
  return key.endsWith('ing') ? Inflection.Gerund : Inflection.OtherVerb;
}

/** How often the word stands where verbs do. */
export function verbEvidence({ settingShares }: Form): number {
  return shareAt(settingShares, Setting.AfterVerbCue) + shareAt(settingShares, Setting.BeforeDeterminer);
}

/** From 0 to 3. */
function verbLeanOf(form: Form): number {
  const asVerb = verbEvidence(form);
  const asNoun = shareAt(form.settingShares, Setting.AfterDeterminer);
  return asVerb <= 2 ? 0 : asVerb <= asNoun + 1 ? 1 : asVerb <= asNoun + 4 ? 2 : 3;
}

function functionClassOf(key: string, { determiners, verbCues, auxiliaries }: Language): number {
  const group = [determiners, verbCues, auxiliaries].findIndex((words) => words.has(key));
  return group < 0 ? WordClass.Function : WordClass.Number + 1 + group;
}

export function traitsOf(form: Form, language: Language): Traits {
  const { base, shape, classShares } = form;
  let best = 0;
  let possible = 0;
  for (let openClass = 0; openClass < OPEN_CLASSES; openClass++) {
    if (shareAt(classShares, openClass) > 0) possible |= 1 << openClass;
    if (shareAt(classShares, openClass) > shareAt(classShares, best)) best = openClass;
  }
  if (base.stop) best = WordClass.Function;
  if (shape === Shape.Number) best = WordClass.Number;
  const inflection = inflectionOf(form);
  const kind = 4 * best + inflection;
  const mayBeVerb = (possible >> WordClass.Verb) & 1;
  return {
    shape,
    stop: base.stop,
    verbId: form.verb.id,
    plainClass: -1,
    capitalHabit: 2 * form.capitalShare + Number(form.listed),
    inflection,
    kind,
    profile: 32 * possible + kind,
    verbLean: 4 * (mayBeVerb ? 1 + verbLeanOf(form) : 0) + inflection,
    // Shifted, so that the engine can keep it as a small integer.
    asNeighbour: base.stop
      ? base.phraseKey.high >> 4
      : 16 * kind + 2 * (possible & 5) + Number(shape !== Shape.Lower),
    functionClass: base.stop ? functionClassOf(base.key, language) : best,
    isLikelyNoun: isNounOrName(best),
    mayBeVerb: mayBeVerb === 1,
    endsLikePlural: inflection === Inflection.Base && shape === Shape.Lower && !language.capitalisesNouns,
    startsObject: base.stop
      ? language.determiners.has(base.key)
      : shape !== Shape.Lower && shape !== Shape.Number,
    isSubject: base.stop && language.subjects.has(base.key),
    isSingularArticle: base.stop && language.singularArticles.has(base.key),
    isLikelyVerb: base.stop
      ? language.auxiliaries.has(base.key)
      : best === WordClass.Verb && inflection !== Inflection.Gerund,
  };
}

/** The features that need no context. */
export function wordFeatures(form: Form): number[] {
  const { key, classShares, settingShares } = form;
  const listed = Number(form.listed);
  const inflection = inflectionOf(form);
  const afterDeterminer = shareAt(settingShares, Setting.AfterDeterminer);
  const beforeContentWord = shareAt(settingShares, Setting.BeforeContentWord);
  return [
    2 * shareAt(classShares, WordClass.Noun) + listed,
    2 * shareAt(classShares, WordClass.Name) + listed,
    2 * shareAt(classShares, WordClass.Verb) + listed,
    2 * shareAt(classShares, WordClass.Adjective) + listed,
    2 * shareAt(classShares, WordClass.Adverb) + listed,
    afterDeterminer,
    beforeContentWord,
    8 * (afterDeterminer >> 1) + beforeContentWord,
    4 * shareAt(settingShares, Setting.AfterVerbCue) + inflection,
    4 * shareAt(settingShares, Setting.BeforeDeterminer) + inflection,
    hashText(key, 0, Math.max(0, key.length - 2)) >> 4,
    hashText(key, 0, Math.max(0, key.length - 3)) >> 4,
    hashText(form.base.key, 1) >> 4,
  ];
}

/** What is known of a word outvotes its ending and its neighbours: `Mercury` and `Kalman` are no adjectives. */
export function isRuledOut(
  { text, key, base, shape, listed, classShares, capitalShare }: Form,
  wordClass: number,
): boolean {
  if (wordClass === WordClass.Name) return shape === Shape.Lower && listed && capitalShare < OFTEN;
  if (wordClass === WordClass.Noun) return false;
  if (shape === Shape.Mixed || (shape === Shape.Capitals && !listed)) return !/-\p{Ll}/u.test(text);
  if (!listed) return false;
  // `Berlin`, but not `Berliner`, `Europäische` or `American`.
  if (
    capitalShare === SHARE_LEVELS &&
    base.key === key &&
    !key.endsWith('er') &&
    shareAt(classShares, wordClass) < OFTEN
  )
    return true;
  const isMistakenForName = wordClass === WordClass.Adjective || wordClass === WordClass.Verb;
  return (
    isMistakenForName &&
    shareAt(classShares, WordClass.Name) >= OFTEN &&
    shareAt(classShares, wordClass) === 0
  );
}
