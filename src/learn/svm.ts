import { type Hyperplane, hyperplane } from './linear-model.ts';
import { type Random, shuffle } from './random.ts';
import { RowSum } from './row-sum.ts';
import { Shortlist } from './shortlist.ts';
import { rowCount } from './sparse.ts';
import { addRow, dotRow, type FeatureMatrix } from './weighted-matrix.ts';

const COST = 3;
/** The squared hinge loss adds this to the diagonal of the dual problem. */
const RIDGE = 1 / (2 * COST);
/** The bias starts on the negatives' margin: a row that shares no word with the topic then needs no attention. */
const START_BIAS = -1;
/** The square of the constant feature that moves the bias. */
const BIAS_RATE = 0.01;
const TOLERANCE = 0.1;
/** A step this small is not worth a pass over the row. */
const LEAST_GRADIENT = 0.02;
const LEAST_WEIGHT = 0.01;
const ROUNDS = 3;
const LAST_PASSES = 3;

const rowsPerRound = (positives: number): number => 30 + 2 * positives;
const searchWeights = (positives: number): number => Math.min(300, 30 + positives);
const keptWeights = (positives: number): number => Math.min(3000, 80 + 10 * positives);

/**
 * A linear SVM by dual coordinate descent (Hsieh et al. 2008) on a working set: the topic's rows, and the others that
 * its heaviest weights find through the inverted index. A topic costs what its own rows do, not what the corpus does.
 */
export class SvmLearner {
  readonly #matrix: FeatureMatrix;
  readonly #weights: RowSum;
  readonly #shortlist: Shortlist;
  /** By row: 1 or −1 in the working set, else 0. */
  readonly #signs: Int8Array;
  readonly #alphas: Float32Array;
  readonly #estimates: Float32Array;
  #working: number[] = [];
  #bias = START_BIAS;

  constructor(matrix: FeatureMatrix) {
    const rows = rowCount(matrix.byRow);
    this.#matrix = matrix;
    this.#weights = new RowSum(matrix.byRow);
    this.#shortlist = new Shortlist(Math.max(rows, matrix.byRow.width));
    this.#signs = new Int8Array(rows);
    this.#alphas = new Float32Array(rows);
    this.#estimates = new Float32Array(rows);
  }

  fit(positives: Int32Array, random: Random): Hyperplane {
    const { length } = positives;
    for (const row of positives) this.#admit(row, 1);
    // Some others from the start, so that the first search is not led by words that every row has.
    for (let draw = 0; draw < length; draw++) this.#admit(Math.floor(random() * this.#signs.length), -1);
    for (let round = 0; round < ROUNDS; round++) {
      this.#descend(1, random);
      for (const row of this.#suspects(length)) this.#admit(row, -1);
    }
    this.#descend(LAST_PASSES, random);
    const { values } = this.#weights;
    const plane = hyperplane(this.#bias, this.#heaviest(keptWeights(length)), (feature) => values[feature]);
    this.#reset();
    return plane;
  }

  #admit(row: number, sign: number): void {
    if (this.#signs[row] !== 0) return;
    this.#signs[row] = sign;
    this.#working.push(row);
  }

  #descend(passes: number, random: Random): void {
    const { byRow } = this.#matrix;
    const weights = this.#weights.values;
    const alphas = this.#alphas;
    let active = this.#working;
    for (let pass = 0; pass < passes; pass++) {
      const supporting: number[] = [];
      let worst = 0;
      for (const row of shuffle(active, random)) {
        const sign = this.#signs[row];
        const alpha = alphas[row];
        const gradient = sign * (this.#bias + dotRow(byRow, row, weights)) - 1 + RIDGE * alpha;
        if (alpha === 0 && gradient > TOLERANCE) continue;
        supporting.push(row);
        if (Math.abs(gradient) < LEAST_GRADIENT || (alpha === 0 && gradient > 0)) continue;
        worst = Math.max(worst, Math.abs(gradient));
        if (alpha === 0) this.#weights.list(row);
        alphas[row] = Math.max(0, alpha - gradient / (1 + BIAS_RATE + RIDGE));
        const step = sign * (alphas[row] - alpha);
        addRow(byRow, row, step, weights);
        this.#bias += BIAS_RATE * step;
      }
      if (worst < TOLERANCE) return;
      active = supporting;
    }
  }

  /** The rows outside the working set that look most like the topic. */
  #suspects(positives: number): Int32Array {
    const estimates = this.#estimates.fill(this.#bias);
    const signs = this.#signs;
    for (const feature of this.#heaviest(searchWeights(positives))) {
      addRow(this.#matrix.byFeature, feature, this.#weights.values[feature], estimates);
    }
    for (let row = 0; row < estimates.length; row++) {
      if (estimates[row] > LEAST_GRADIENT - 1 && signs[row] === 0) this.#shortlist.add(row, estimates[row]);
    }
    return this.#shortlist.take(rowsPerRound(positives));
  }

  #heaviest(count: number): Int32Array {
    const { features, values } = this.#weights;
    for (let at = 0; at < features.length; at++) {
      const size = Math.abs(values[features[at]]);
      if (size > LEAST_WEIGHT) this.#shortlist.add(features[at], size);
    }
    return this.#shortlist.take(count);
  }

  #reset(): void {
    for (const row of this.#working) {
      this.#signs[row] = 0;
      this.#alphas[row] = 0;
    }
    this.#working = [];
    this.#weights.clear();
    this.#bias = START_BIAS;
  }
}
