import { type Analysis, Gap, isNounOrName, WordClass } from './analysis.ts';
import { mix } from './hashing.ts';
import type { Language } from './languages.ts';
import { OPEN_CLASSES } from './lexicon.ts';
import { objectList } from './lists.ts';
import { isRuledOut, type Traits, traitsOf, wordFeatures } from './word-traits.ts';
import { type Form, Shape } from './words.ts';

/** The open classes, and `Function` for what the list of function words lacks. */
export const TAGGER_CLASSES = OPEN_CLASSES + 1;
export const TAGGER_ROWS = 8192;

/** This many words with a capital, and none without, are a headline. */
const SHORTEST_HEADLINE = 3;
/** A lead of this many eighths of log-odds is hardly ever overturned, so the context is not asked. */
const PLAIN_LEAD = 34;
const IMPOSSIBLE = -10_000;
const CONTEXT_FEATURES = 11;

/** In training: is shown a token's weight rows, and gives its true class. */
export type Coach = (token: number, rows: number[]) => number;

const rowOf = (feature: number, value: number): number => mix(feature + 1, value) & (TAGGER_ROWS - 1);

/**
 * Settles each word's class from what the pack knows of it, its capital and its neighbours:
 * a linear model over hashed features, read left to right.
 */
export class Tagger {
  readonly #language: Language;
  readonly #forms: readonly Form[];
  readonly #weights = new Int16Array(TAGGER_ROWS * TAGGER_CLASSES);
  readonly #rows = new Int32Array(CONTEXT_FEATURES);
  /** By form: its traits, and for each class the sum of the weights that need no context. */
  readonly #traits = objectList<Traits>();
  readonly #wordScores: number[] = [];

  constructor(language: Language, forms: readonly Form[]) {
    this.#language = language;
    this.#forms = forms;
    this.#weights.set(language.taggerWeights);
  }

  tagSentence(analysis: Analysis, first: number, end: number, coach?: Coach): void {
    const { form: formIds, gap, wordClass, term } = analysis;
    const traits = this.#traits;
    while (traits.length < this.#forms.length) this.#learnForm(this.#forms[traits.length]);
    const inHeadline = this.#isHeadline(analysis, first, end);
    let lastLikelyVerb = end - 1;
    while (lastLikelyVerb >= first && !traits[formIds[lastLikelyVerb]].isLikelyVerb) lastLikelyVerb--;
    const hasFullStop = Number(analysis.text.startsWith('.', analysis.end[end - 1]));

    const rows = this.#rows;
    let hasVerb = 0;
    let isSingular = false;
    // The token before, the one before that, and the function word or gap that opened this run of words.
    let before = 0;
    let classBefore = 0;
    let twoBefore = 0;
    let opener = 0;
    for (let token = first; token < end; token++) {
      const own = traits[formIds[token]];
      if (gap[token] !== Gap.Space) {
        before = classBefore = twoBefore = opener = -Math.min(gap[token], Gap.Sentence);
        isSingular = false;
      }
      if (own.stop || own.shape === Shape.Number) {
        wordClass[token] = own.stop ? WordClass.Function : WordClass.Number;
        if (own.isLikelyVerb) hasVerb = 1;
      } else {
        const next = token + 1 < end && gap[token + 1] === Gap.Space ? traits[formIds[token + 1]] : undefined;
        const followsNoun = Number(classBefore >= 0 && isNounOrName(classBefore));
        // The treebank is too small to teach these: `a power plant ages`, `Mercury orbits the Sun`, `the EU funds AI`.
        const followsSubject = gap[token] === Gap.Space && traits[formIds[token - 1]].isSubject;
        const isThirdPerson =
          followsNoun === 1 &&
          own.endsLikePlural &&
          ((isSingular && own.mayBeVerb && !next?.isLikelyNoun) ||
            (!hasVerb && lastLikelyVerb < token && next?.startsObject === true));
        const isVerb = isThirdPerson || (followsSubject && own.isLikelyNoun && own.shape === Shape.Lower);
        if (!coach && (isVerb || own.plainClass >= 0)) {
          wordClass[token] = isVerb ? WordClass.Verb : own.plainClass;
        } else {
          const after = next ? next.asNeighbour : -1;
          const around = 128 * classBefore + (next ? next.kind : -1);
          const capital = own.shape + (own.shape !== Shape.Lower && (inHeadline || token === first) ? 8 : 0);
          const needsVerb = 8 * hasFullStop + 4 * hasVerb + 2 * Number(lastLikelyVerb > token) + followsNoun;
          rows[0] = rowOf(0, 16 * own.profile + capital);
          rows[1] = rowOf(1, 16 * own.capitalHabit + capital);
          rows[2] = rowOf(2, before);
          rows[3] = rowOf(3, after);
          rows[4] = rowOf(4, before + 7919 * own.kind);
          rows[5] = rowOf(5, after + 7919 * own.kind);
          rows[6] = rowOf(6, twoBefore + 7919 * classBefore);
          rows[7] = rowOf(7, 128 * around + own.kind);
          rows[8] = rowOf(8, 128 * around + capital);
          rows[9] = rowOf(9, 16 * own.verbLean + needsVerb);
          rows[10] = rowOf(10, followsNoun ? opener + 7919 * own.verbLean : 0);
          wordClass[token] = coach
            ? coach(token, [...rows, ...wordRows(this.#forms[formIds[token]])])
            : this.#bestClass(formIds[token]);
        }
        if (wordClass[token] === WordClass.Verb) {
          term[token] = own.verbId;
          hasVerb = 1;
        }
      }
      twoBefore = before;
      classBefore = own.stop ? own.functionClass : wordClass[token];
      before = own.stop ? own.asNeighbour : 4 * classBefore + own.inflection;
      if (!isNounOrName(classBefore) && classBefore !== WordClass.Adjective) {
        opener = before;
        isSingular = own.isSingularArticle;
      }
    }
  }

  #bestClass(id: number): number {
    const weights = this.#weights;
    const scores = this.#wordScores;
    const at = id * TAGGER_CLASSES;
    let noun = scores[at];
    let name = scores[at + 1];
    let verb = scores[at + 2];
    let adjective = scores[at + 3];
    let adverb = scores[at + 4];
    let other = scores[at + 5];
    for (let feature = 0; feature < CONTEXT_FEATURES; feature++) {
      const row = this.#rows[feature] * TAGGER_CLASSES;
      noun += weights[row];
      name += weights[row + 1];
      verb += weights[row + 2];
      adjective += weights[row + 3];
      adverb += weights[row + 4];
      other += weights[row + 5];
    }
    const best = Math.max(noun, name, verb, adjective, adverb, other);
    if (best === noun) return WordClass.Noun;
    if (best === name) return WordClass.Name;
    if (best === verb) return WordClass.Verb;
    if (best === adjective) return WordClass.Adjective;
    return best === adverb ? WordClass.Adverb : WordClass.Function;
  }

  #learnForm(form: Form): void {
    const traits = traitsOf(form, this.#language);
    this.#traits.push(traits);
    const rows = traits.stop || traits.shape === Shape.Number ? [] : wordRows(form);
    const weights = this.#weights;
    let best = IMPOSSIBLE;
    let second = IMPOSSIBLE;
    for (let option = 0; option < TAGGER_CLASSES; option++) {
      let score = IMPOSSIBLE;
      if (rows.length > 0 && !isRuledOut(form, option)) {
        score = 0;
        for (let feature = 0; feature < rows.length; feature++)
          score += weights[rows[feature] * TAGGER_CLASSES + option];
      }
      this.#wordScores.push(score);
      second = Math.max(second, Math.min(best, score));
      if (score > best) traits.plainClass = option;
      best = Math.max(best, score);
    }
    if (best - second < PLAIN_LEAD || traits.shape !== Shape.Lower) traits.plainClass = -1;
  }

  #isHeadline({ form }: Analysis, first: number, end: number): boolean {
    let capitalised = 0;
    for (let token = first; token < end; token++) {
      const { shape, stop } = this.#traits[form[token]];
      if (stop || shape === Shape.Number) continue;
      if (shape === Shape.Lower) return false;
      capitalised++;
    }
    return capitalised >= SHORTEST_HEADLINE && !this.#language.capitalisesNouns;
  }
}

function wordRows(form: Form): number[] {
  const rows = wordFeatures(form);
  for (let feature = 0; feature < rows.length; feature++)
    rows[feature] = rowOf(CONTEXT_FEATURES + feature, rows[feature]);
  return rows;
}
