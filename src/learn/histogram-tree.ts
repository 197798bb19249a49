import { type BinnedRows, MAX_BINS } from './binning.ts';
import { type BoostedTree, NO_SPLIT, roundMargin } from './ensemble.ts';

export interface HistogramTreeOptions {
  depth: number;
  learningRate: number;
  /** The least sum of weight × p(1 − p) in a leaf. */
  minLeafWeight: number;
  l2: number;
  /** By feature: 1 if the margin may only rise with it, −1 if it may only fall, 0 if it is free. */
  monotone?: ArrayLike<number>;
}

/** A stretch of the sampled rows, with its sums and the bounds that monotone splits above put on its value. */
interface Node {
  index: number;
  start: number;
  end: number;
  gradient: number;
  hessian: number;
  low: number;
  high: number;
}

interface Split {
  feature: number;
  /** The last bin that goes left. */
  bin: number;
  leftGradient: number;
  leftHessian: number;
}

const MIN_GAIN = 1e-6;
const MIN_HESSIAN = 1e-6;
/** Newton steps overshoot where nearly every prediction is 0 or 1. */
const MAX_STEP = 8;

/** Grows regression trees on gradients, reusing its buffers from tree to tree. */
export class HistogramTreeGrower {
  readonly #data: BinnedRows;
  readonly #options: HistogramTreeOptions;
  /** Gradient and hessian, side by side, by row. */
  readonly #derivatives: Float32Array;
  /** One for each level, as the smaller child is grown before the larger takes over its parent's. */
  readonly #histograms: Float64Array[];
  readonly #spare: Int32Array;
  #rows: Int32Array = new Int32Array();
  #features: Int32Array = new Int32Array();

  constructor(data: BinnedRows, derivatives: Float32Array, options: HistogramTreeOptions) {
    this.#data = data;
    this.#derivatives = derivatives;
    this.#options = options;
    this.#histograms = Array.from(
      { length: options.depth },
      () => new Float64Array(data.width * MAX_BINS * 2),
    );
    this.#spare = new Int32Array(derivatives.length / 2);
  }

  /** Reorders `rows`. */
  grow(rows: Int32Array, features: Int32Array): BoostedTree {
    this.#rows = rows;
    this.#features = features;
    const splits = 2 ** this.#options.depth - 1;
    const tree: BoostedTree = {
      features: new Array(splits).fill(NO_SPLIT),
      thresholds: new Array(splits).fill(0),
      values: new Array(2 * splits + 1).fill(0),
    };
    const histogram = this.#histograms[0];
    const root = {
      index: 0,
      start: 0,
      end: rows.length,
      gradient: 0,
      hessian: 0,
      low: -MAX_STEP,
      high: MAX_STEP,
    };
    this.#fill(histogram, root);
    for (let bin = 0; bin < MAX_BINS; bin++) {
      root.gradient += histogram[2 * (features[0] * MAX_BINS + bin)];
      root.hessian += histogram[2 * (features[0] * MAX_BINS + bin) + 1];
    }
    this.#growNode(tree, root, histogram, 0);
    for (let child = 1; child < tree.values.length; child++) {
      const parent = (child - 1) >> 1;
      if (tree.features[parent] === NO_SPLIT) tree.values[child] = tree.values[parent];
    }
    return tree;
  }

  #growNode(tree: BoostedTree, node: Node, histogram: Float64Array, level: number): void {
    const { depth, learningRate, monotone } = this.#options;
    tree.values[node.index] = roundMargin(learningRate * this.#step(node.gradient, node.hessian, node));
    const split = level < depth ? this.#bestSplit(node, histogram) : undefined;
    if (!split) return;
    tree.features[node.index] = split.feature;
    tree.thresholds[node.index] = this.#data.cuts[split.feature][split.bin];

    const childrenSplit = level + 1 < depth;
    const middle = childrenSplit ? this.#partition(node, split) : node.start;
    const { leftGradient: gradient, leftHessian: hessian } = split;
    const left = { ...node, index: 2 * node.index + 1, end: middle, gradient, hessian };
    const right = { ...node, index: 2 * node.index + 2, start: middle };
    right.gradient -= gradient;
    right.hessian -= hessian;
    const direction = monotone?.[split.feature];
    if (direction) {
      const [lower, upper] = direction > 0 ? [left, right] : [right, left];
      lower.high =
        (this.#step(gradient, hessian, node) + this.#step(right.gradient, right.hessian, node)) / 2;
      upper.low = lower.high;
    }

    const [smaller, larger] = middle - node.start < node.end - middle ? [left, right] : [right, left];
    const smallerHistogram = this.#histograms[level + 1];
    if (childrenSplit) {
      this.#fill(smallerHistogram, smaller);
      for (let cell = 0; cell < histogram.length; cell++) histogram[cell] -= smallerHistogram[cell];
    }
    this.#growNode(tree, smaller, smallerHistogram, level + 1);
    this.#growNode(tree, larger, histogram, level + 1);
  }

  #fill(histogram: Float64Array, { start, end }: Node): void {
    const { bins, width } = this.#data;
    const rows = this.#rows;
    const features = this.#features;
    const derivatives = this.#derivatives;
    const stride = 2 * MAX_BINS;
    histogram.fill(0);
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const gradient = derivatives[2 * row];
      const hessian = derivatives[2 * row + 1];
      const offset = (row * width) | 0;
      for (let index = 0; index < features.length; index++) {
        const feature = features[index];
        const cell = (Math.imul(feature, stride) + (bins[(offset + feature) | 0] << 1)) | 0;
        histogram[cell] += gradient;
        histogram[cell | 1] += hessian;
      }
    }
  }

  #bestSplit(node: Node, histogram: Float64Array): Split | undefined {
    const { l2, monotone } = this.#options;
    const least = Math.max(this.#options.minLeafWeight, MIN_HESSIAN);
    const fall = (gradient: number, hessian: number, step: number): number =>
      -step * (2 * gradient + (hessian + l2) * step);
    let bestFall =
      fall(node.gradient, node.hessian, this.#step(node.gradient, node.hessian, node)) + MIN_GAIN;
    let best: Split | undefined;
    for (const feature of this.#features) {
      const direction = monotone?.[feature] ?? 0;
      const cutCount = this.#data.cuts[feature].length;
      let leftGradient = 0;
      let leftHessian = 0;
      for (let bin = 0, cell = 2 * feature * MAX_BINS; bin < cutCount; bin++, cell += 2) {
        leftGradient += histogram[cell];
        leftHessian += histogram[cell + 1];
        if (leftHessian < least || histogram[cell + 1] === 0) continue;
        const rightGradient = node.gradient - leftGradient;
        const rightHessian = node.hessian - leftHessian;
        if (rightHessian < least) break;
        const leftStep = this.#step(leftGradient, leftHessian, node);
        const rightStep = this.#step(rightGradient, rightHessian, node);
        const total =
          fall(leftGradient, leftHessian, leftStep) + fall(rightGradient, rightHessian, rightStep);
        if (total > bestFall && direction * (rightStep - leftStep) >= 0) {
          bestFall = total;
          best = { feature, bin, leftGradient, leftHessian };
        }
      }
    }
    return best;
  }

  #step(gradient: number, hessian: number, { low, high }: Node): number {
    const step = -gradient / (hessian + this.#options.l2 + MIN_HESSIAN);
    return step < low ? low : step > high ? high : step;
  }

  /** Stable, so that rows are still read in memory order. Gives where the right child starts. */
  #partition({ start, end }: Node, { feature, bin }: Split): number {
    const { bins, width } = this.#data;
    const rows = this.#rows;
    const spare = this.#spare;
    let left = start;
    let right = 0;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const goesRight = (bin - bins[row * width + feature]) >>> 31;
      rows[left] = row;
      spare[right] = row;
      left += 1 - goesRight;
      right += goesRight;
    }
    rows.set(spare.subarray(0, right), left);
    return left;
  }
}
