/** Scores in 0..1 from which a topic is given. */
export interface Thresholds {
  /** For a document's best topic; never above `others`. */
  best: number;
  others: number;
}

/** Thresholds are multiples of 1 ÷ STEPS. */
const STEPS = 40;
const USUAL: Thresholds = { best: 0.25, others: 0.4 };
/** Fewer right answers than this say more about chance than about thresholds. */
const MIN_ANSWERS = 30;
/** What straying from the usual thresholds by 1 must gain in F1. It settles ties and near ties. */
const STRAYING_COST = 0.005;
export const LEAST_THRESHOLD = 2 / STEPS;

/** Tallies held-out scores, to find the thresholds with the best micro-F1. */
export class ThresholdSearch {
  /** By step: the topics that a threshold there would give, and the right ones among them. */
  readonly #best = { given: new Int32Array(STEPS + 1), right: new Int32Array(STEPS + 1) };
  readonly #others = { given: new Int32Array(STEPS + 1), right: new Int32Array(STEPS + 1) };

  add(score: number, isBest: boolean, isRight: boolean): void {
    const { given, right } = isBest ? this.#best : this.#others;
    for (let step = 0; step / STEPS <= score; step++) {
      given[step]++;
      if (isRight) right[step]++;
    }
  }

  /** `answers` counts the held-out documents' true topics, whether or not they were scored. */
  choose(answers: number): Thresholds {
    if (answers < MIN_ANSWERS) return { ...USUAL };
    let chosen = USUAL;
    let highest = Number.NEGATIVE_INFINITY;
    for (let high = LEAST_THRESHOLD * STEPS; high < STEPS; high++) {
      for (let low = LEAST_THRESHOLD * STEPS; low <= high; low++) {
        const right = this.#best.right[low] + this.#others.right[high];
        const given = this.#best.given[low] + this.#others.given[high];
        const [best, others] = [low / STEPS, high / STEPS];
        const straying = Math.abs(best - USUAL.best) + Math.abs(others - USUAL.others);
        const merit = (2 * right) / (given + answers) - STRAYING_COST * straying;
        if (merit > highest) [highest, chosen] = [merit, { best, others }];
      }
    }
    return chosen;
  }
}
