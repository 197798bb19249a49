import type { ProgressListener } from '../progress.ts';
import { binRows } from './binning.ts';
import { type BoostedTree, type Ensemble, roundMargin, sigmoid } from './ensemble.ts';
import { EnsembleScorer } from './ensemble-scorer.ts';
import { HistogramTreeGrower, type HistogramTreeOptions } from './histogram-tree.ts';
import { type Random, shuffle } from './random.ts';

export interface TrainingRows {
  /** Row-major. NaN counts as lower than any number. */
  rows: Float32Array;
  width: number;
  /** From 0 to 1. */
  labels: Float32Array;
  weights?: Float32Array;
}

export interface BoostingOptions extends HistogramTreeOptions {
  trees: number;
  /** The most that a tree sees of the rows, on average. Rows with large errors are drawn more often. */
  rowShare: number;
  featureShare: number;
  random: Random;
  onProgress?: ProgressListener;
}

/** Gradient-boosted trees with logistic loss: `sigmoid(margin)` estimates the label. */
export function trainBoosted(data: TrainingRows, options: BoostingOptions): Ensemble {
  const { rows, width, labels, weights = new Float32Array(labels.length).fill(1) } = data;
  const { random } = options;
  if (rows.length !== labels.length * width || weights.length !== labels.length) {
    throw new RangeError('The rows, labels and weights differ in shape.');
  }
  const base = priorMargin(labels, weights);
  const margins = new Float64Array(labels.length).fill(base);
  const derivatives = new Float32Array(2 * labels.length);
  const grower = new HistogramTreeGrower(binRows(rows, width, random), derivatives, options);
  const allRows = Int32Array.from(labels, (_, row) => row);
  const sample = new Int32Array(labels.length);
  const allFeatures = Int32Array.from({ length: width }, (_, feature) => feature);
  const featureCount = Math.max(1, Math.round(width * options.featureShare));
  const trees: BoostedTree[] = [];
  for (let done = 1; done <= options.trees; done++) {
    differentiate(margins, labels, weights, derivatives);
    const features = shuffle(allFeatures, random).slice(0, featureCount).sort();
    const tree = grower.grow(sampleRows(derivatives, options.rowShare, random, sample), features);
    new EnsembleScorer({ width, base: 0, trees: [tree] }).addMargins(rows, allRows, margins);
    trees.push(tree);
    options.onProgress?.({ stage: 'Growing trees', done, total: options.trees });
  }
  return { width, base, trees };
}

function priorMargin(labels: Float32Array, weights: Float32Array): number {
  let positive = 0.5;
  let negative = 0.5;
  labels.forEach((label, row) => {
    positive += weights[row] * label;
    negative += weights[row] * (1 - label);
  });
  return roundMargin(Math.log(positive / negative));
}

function differentiate(
  margins: Float64Array,
  labels: Float32Array,
  weights: Float32Array,
  derivatives: Float32Array,
): void {
  for (let row = 0; row < labels.length; row++) {
    const probability = sigmoid(margins[row]);
    derivatives[2 * row] = weights[row] * (probability - labels[row]);
    derivatives[2 * row + 1] = weights[row] * probability * (1 - probability);
  }
}

/**
 * Keeps a row with a chance that grows with its derivatives, and divides them by that chance, so that
 * every sum keeps its expected value.
 */
function sampleRows(
  derivatives: Float32Array,
  share: number,
  random: Random,
  sample: Int32Array,
): Int32Array {
  let total = 0;
  for (let at = 0; at < derivatives.length; at++) total += Math.abs(derivatives[at]);
  // Half of the sample is drawn evenly, which caps a row's weight and leaves no region unseen.
  const floor = share < 1 ? share / 2 : 1;
  const scale = total > 0 ? (floor * sample.length) / total : 0;
  let size = 0;
  for (let row = 0; row < sample.length; row++) {
    const chance = floor + scale * (Math.abs(derivatives[2 * row]) + derivatives[2 * row + 1]);
    if (chance < 1) {
      if (random() >= chance) continue;
      derivatives[2 * row] /= chance;
      derivatives[2 * row + 1] /= chance;
    }
    sample[size++] = row;
  }
  return sample.subarray(0, size);
}
