import { type Hyperplane, hyperplane } from './linear-model.ts';
import { fitLogistic } from './logistic.ts';
import { RowSum } from './row-sum.ts';
import { Shortlist } from './shortlist.ts';
import { rowCount } from './sparse.ts';
import { addRow, type FeatureMatrix } from './weighted-matrix.ts';

/** A topic's word shares start as the rest's, with the weight of this share of the corpus. */
const PRIOR_SHARE = 0.015;
/** Added to a feature's sum outside the topic, which may be 0. */
const SMOOTHING = 0.3;

const keptWeights = (positives: number): number => Math.min(400, 10 + 2 * positives);

/**
 * Multinomial Naive Bayes, a topic against the rest, in log space. A topic's word shares are smoothed towards the
 * rest's, so a word that it never had says nothing, and its weights are sparse. Bayes is far too sure of itself, so
 * the sums are scaled to log odds on scores for which each of the topic's rows is left out in turn.
 */
export class BayesLearner {
  readonly #matrix: FeatureMatrix;
  readonly #totals: Float32Array;
  readonly #total: number;
  readonly #sums: RowSum;
  readonly #weights: Float32Array;
  readonly #scores: Float32Array;
  readonly #shortlist: Shortlist;

  constructor(matrix: FeatureMatrix) {
    const { byRow } = matrix;
    this.#matrix = matrix;
    this.#totals = new Float32Array(byRow.width);
    for (let row = 0; row < rowCount(byRow); row++) addRow(byRow, row, 1, this.#totals);
    this.#total = this.#totals.reduce((a, b) => a + b, 0);
    this.#sums = new RowSum(byRow);
    this.#weights = new Float32Array(byRow.width);
    this.#scores = new Float32Array(rowCount(byRow));
    this.#shortlist = new Shortlist(byRow.width);
  }

  fit(positives: Int32Array): Hyperplane {
    const { byRow, byFeature } = this.#matrix;
    const sums = this.#sums.values;
    const weights = this.#weights;
    for (const row of positives) {
      this.#sums.list(row);
      addRow(byRow, row, 1, sums);
    }
    const { features } = this.#sums;
    const mass = features.reduce((sum, feature) => sum + sums[feature], 0);
    const prior = PRIOR_SHARE * this.#total;
    const otherMass = Math.max(0, this.#total - mass) + SMOOTHING;
    /** ln (share in the topic ÷ share in the rest), without `leftOut` of the topic's sum. */
    const logRatio = (feature: number, leftOut: number): number => {
      const otherShare = (Math.max(0, this.#totals[feature] - sums[feature]) + SMOOTHING) / otherMass;
      return Math.log(((sums[feature] - leftOut) / otherShare + prior) / (mass + prior));
    };
    for (const feature of features) {
      const weight = logRatio(feature, 0);
      if (weight > 0) this.#shortlist.add(feature, sums[feature] * weight ** 2);
    }
    const kept = this.#shortlist.take(keptWeights(positives.length));

    const scores = this.#scores.fill(0);
    for (const feature of kept) {
      weights[feature] = logRatio(feature, 0);
      addRow(byFeature, feature, weights[feature], scores);
    }
    const { rowStarts, columns, values } = byRow;
    for (const row of positives) {
      scores[row] = 0;
      for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
        if (weights[columns[at]] > 0)
          scores[row] += values[at] * Math.max(0, logRatio(columns[at], values[at]));
      }
    }
    const { slope, intercept } = fitLogistic(scores, positives);
    const plane = hyperplane(intercept, kept, (feature) => slope * weights[feature]);
    for (const feature of kept) weights[feature] = 0;
    this.#sums.clear();
    return plane;
  }
}
