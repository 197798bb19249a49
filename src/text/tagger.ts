import { type Analysis, Gap, WordClass } from './analysis.ts';
import { hashText, mix } from './hashing.ts';
import { OPEN_CLASSES } from './lexicon.ts';
import { type Form, Shape } from './words.ts';

/** The open classes, and `Function` for what the list of function words lacks. */
export const TAGGER_CLASSES = OPEN_CLASSES + 1;
export const TAGGER_ROWS = 8192;
export const TAGGER_FEATURES = 17;

/** What the tagger keeps of each form, as hashes. */
const Trait = { Profile: 0, BestClass: 1, Ending2: 2, Ending3: 3, AsNeighbour: 4 } as const;
const TRAITS = 5;
const OFTEN = 3;

/**
 * Settles each word's class from the shares that compromise gave it, its capital and its neighbours:
 * a linear model over hashed features, read left to right.
 */
export class Tagger {
  /** The weight rows that the last call of `collectFeatures` chose. */
  readonly rows = new Int32Array(TAGGER_FEATURES);
  readonly #weights: Int16Array;
  readonly #forms: readonly Form[];
  readonly #traits: number[] = [];

  constructor(weights: readonly number[], forms: readonly Form[]) {
    this.#weights = new Int16Array(TAGGER_ROWS * TAGGER_CLASSES);
    this.#weights.set(weights);
    this.#forms = forms;
  }

  /** `inHeadline`: the words around are all capitalised, so this one's capital says nothing. */
  classify(analysis: Analysis, token: number, inHeadline: boolean): number {
    const form = this.#forms[analysis.form[token]];
    if (form.base.stop) return WordClass.Function;
    if (form.shape === Shape.Number) return WordClass.Number;
    this.collectFeatures(analysis, token, inHeadline);
    const weights = this.#weights;
    let [noun, name, verb, adjective, adverb, other] = [0, 0, 0, 0, 0, 0];
    for (let feature = 0; feature < TAGGER_FEATURES; feature++) {
      const row = this.rows[feature] * TAGGER_CLASSES;
      noun += weights[row];
      name += weights[row + 1];
      verb += weights[row + 2];
      adjective += weights[row + 3];
      adverb += weights[row + 4];
      other += weights[row + 5];
    }
    // The ending of `Mercury` or `Kalman` must not outvote what is known of the word.
    if (form.listed && shareOf(form, WordClass.Name) >= OFTEN) {
      if (shareOf(form, WordClass.Adjective) === 0) adjective = Number.NEGATIVE_INFINITY;
      if (shareOf(form, WordClass.Verb) === 0) verb = Number.NEGATIVE_INFINITY;
    }
    const best = Math.max(noun, name, verb, adjective, adverb, other);
    if (best === noun) return WordClass.Noun;
    if (best === name) return WordClass.Name;
    if (best === verb) return WordClass.Verb;
    if (best === adjective) return WordClass.Adjective;
    return best === adverb ? WordClass.Adverb : WordClass.Function;
  }

  collectFeatures(analysis: Analysis, token: number, inHeadline: boolean): void {
    const { form: formIds, gap, wordClass } = analysis;
    const traits = this.#traits;
    while (traits.length < this.#forms.length * TRAITS)
      addTraits(traits, this.#forms[traits.length / TRAITS]);
    const form = this.#forms[formIds[token]];
    const own = form.id * TRAITS;
    const profile = traits[own + Trait.Profile];
    const best = traits[own + Trait.BestClass];
    const capital =
      form.shape + (form.shape !== Shape.Lower && (inHeadline || gap[token] >= Gap.Sentence) ? 8 : 0);

    let before = -gap[token];
    let classBefore = before;
    let classesBefore = before;
    if (gap[token] === Gap.Space) {
      const previous = this.#forms[formIds[token - 1]];
      classBefore = wordClass[token - 1];
      before = previous.base.stop
        ? traits[previous.id * TRAITS + Trait.AsNeighbour]
        : 2 * classBefore + Number(previous.base.key.length !== previous.key.length);
      const earlier = gap[token - 1] === Gap.Space ? token - 2 : -1;
      const earlierForm = earlier < 0 ? undefined : this.#forms[formIds[earlier]];
      const twoBefore = earlierForm?.base.stop
        ? traits[earlierForm.id * TRAITS + Trait.AsNeighbour]
        : (wordClass[earlier] ?? -1);
      classesBefore = mix(classBefore, twoBefore);
    }
    let after = -1;
    let classAfter = -1;
    if (token + 1 < analysis.length && gap[token + 1] === Gap.Space) {
      after = traits[formIds[token + 1] * TRAITS + Trait.AsNeighbour];
      classAfter = traits[formIds[token + 1] * TRAITS + Trait.BestClass];
    }

    for (let openClass = 0; openClass < OPEN_CLASSES; openClass++) {
      this.#set(openClass, 2 * shareOf(form, openClass) + Number(form.listed));
    }
    this.#set(5, 16 * profile + capital);
    this.#set(6, 32 * form.capitalShare + 16 * Number(form.listed) + capital);
    this.#set(7, traits[own + Trait.Ending2]);
    this.#set(8, traits[own + Trait.Ending3]);
    this.#set(9, before);
    this.#set(10, after);
    this.#set(11, mix(before, best));
    this.#set(12, mix(after, best));
    this.#set(13, classesBefore);
    this.#set(14, 4096 * classBefore + 64 * classAfter + best);
    this.#set(15, 4096 * classBefore + 64 * classAfter + capital);
    this.#set(16, form.base.phraseKey.high);
  }

  #set(feature: number, value: number): void {
    this.rows[feature] = mix(feature + 1, value) & (TAGGER_ROWS - 1);
  }
}

/** From 0 to `SHARE_LEVELS`. */
export function shareOf({ classShares }: Form, openClass: number): number {
  return (classShares >> (3 * openClass)) & 7;
}

function addTraits(traits: number[], form: Form): void {
  const { key, base, verb, shape } = form;
  let best = 0;
  let possible = 0;
  for (let openClass = 0; openClass < OPEN_CLASSES; openClass++) {
    const share = shareOf(form, openClass);
    if (share > 0) possible |= 1 << openClass;
    if (share > shareOf(form, best)) best = openClass;
  }
  if (base.stop) best = WordClass.Function;
  if (shape === Shape.Number) best = WordClass.Number;
  const inflection = base.key !== key ? 1 : verb.key === key ? 0 : key.endsWith('g') ? 2 : 3;
  const bestClass = 4 * best + inflection;
  const profile = 32 * possible + bestClass;
  // Halved, so that every trait is a small integer and the list stays unboxed.
  const ending = (length: number): number => hashText(key, 0, Math.max(0, key.length - length)) >> 2;
  const asNeighbour = base.stop
    ? base.phraseKey.high >> 2
    : 2 * (possible & 5) + 16 * bestClass + Number(shape !== Shape.Lower);
  traits.push(profile, bestClass, ending(2), ending(3), asNeighbour);
}
