import { depthOf, type Ensemble, NO_SPLIT } from './ensemble.ts';

export interface Contributions {
  /** The margin before any feature is looked at. */
  base: number;
  /** By feature. With `base`, they add up to the row's margin. */
  pushes: Float64Array;
}

/** An ensemble laid out for speed. Rows are row-major, `width` numbers each. */
export class EnsembleScorer {
  readonly width: number;
  readonly treeCount: number;
  readonly #ensemble: Ensemble;
  readonly #depths: Int32Array;
  /** Node n of a tree, counted from 1, is at its offset + n. */
  readonly #offsets: Int32Array;
  readonly #features: Uint16Array;
  /** Thresholds at inner nodes, values at leaves. */
  readonly #numbers: Float32Array;

  constructor(ensemble: Ensemble) {
    const { width, trees } = ensemble;
    this.width = width;
    this.treeCount = trees.length;
    this.#ensemble = ensemble;
    this.#depths = Int32Array.from(trees, depthOf);
    this.#offsets = new Int32Array(trees.length);
    const size = trees.reduce((sum, tree) => sum + tree.values.length + 1, 0);
    this.#features = new Uint16Array(size);
    this.#numbers = new Float32Array(size);
    let offset = 0;
    trees.forEach(({ features, thresholds, values }, tree) => {
      this.#offsets[tree] = offset;
      this.#numbers.set(values, offset + 1);
      features.forEach((feature, node) => {
        this.#features[offset + 1 + node] = Math.max(feature, 0);
        this.#numbers[offset + 1 + node] = feature === NO_SPLIT ? Infinity : thresholds[node];
      });
      offset += values.length + 1;
    });
  }

  /** The whole margin of every row. */
  margins(rows: Float32Array): Float64Array {
    const margins = new Float64Array(rows.length / this.width);
    this.addMargins(
      rows,
      Int32Array.from(margins, (_, row) => row),
      margins,
    );
    return margins;
  }

  /**
   * Adds trees [from, to) to `margins[row]` for each listed row. The base counts as part of tree 0, so start
   * from zeros; a cascade can then drop rows from the list between calls.
   */
  addMargins(
    rows: Float32Array,
    list: Int32Array,
    margins: Float64Array,
    from = 0,
    to = this.treeCount,
  ): void {
    const { width } = this;
    const depths = this.#depths;
    const offsets = this.#offsets;
    const features = this.#features;
    const numbers = this.#numbers;
    const base = from === 0 ? this.#ensemble.base : 0;
    const end = Math.min(to, this.treeCount);
    const last = list.length - 1;
    // Eight rows walk each tree together, without branches, so the processor overlaps their loads.
    for (let first = 0; first <= last; first += 8) {
      const rowA = (list[first] * width) | 0;
      const rowB = (list[Math.min(first + 1, last)] * width) | 0;
      const rowC = (list[Math.min(first + 2, last)] * width) | 0;
      const rowD = (list[Math.min(first + 3, last)] * width) | 0;
      const rowE = (list[Math.min(first + 4, last)] * width) | 0;
      const rowF = (list[Math.min(first + 5, last)] * width) | 0;
      const rowG = (list[Math.min(first + 6, last)] * width) | 0;
      const rowH = (list[Math.min(first + 7, last)] * width) | 0;
      let sumA = base;
      let sumB = base;
      let sumC = base;
      let sumD = base;
      let sumE = base;
      let sumF = base;
      let sumG = base;
      let sumH = base;
      for (let tree = from; tree < end; tree++) {
        const offset = offsets[tree];
        let a = (offset + 1) | 0;
        let b = a;
        let c = a;
        let d = a;
        let e = a;
        let f = a;
        let g = a;
        let h = a;
        for (let level = depths[tree]; level > 0; level--) {
          a = (a + a - offset + +(rows[(rowA + features[a]) | 0] > numbers[a])) | 0;
          b = (b + b - offset + +(rows[(rowB + features[b]) | 0] > numbers[b])) | 0;
          c = (c + c - offset + +(rows[(rowC + features[c]) | 0] > numbers[c])) | 0;
          d = (d + d - offset + +(rows[(rowD + features[d]) | 0] > numbers[d])) | 0;
          e = (e + e - offset + +(rows[(rowE + features[e]) | 0] > numbers[e])) | 0;
          f = (f + f - offset + +(rows[(rowF + features[f]) | 0] > numbers[f])) | 0;
          g = (g + g - offset + +(rows[(rowG + features[g]) | 0] > numbers[g])) | 0;
          h = (h + h - offset + +(rows[(rowH + features[h]) | 0] > numbers[h])) | 0;
        }
        sumA += numbers[a];
        sumB += numbers[b];
        sumC += numbers[c];
        sumD += numbers[d];
        sumE += numbers[e];
        sumF += numbers[f];
        sumG += numbers[g];
        sumH += numbers[h];
      }
      margins[list[first]] += sumA;
      if (first + 1 <= last) margins[list[first + 1]] += sumB;
      if (first + 2 <= last) margins[list[first + 2]] += sumC;
      if (first + 3 <= last) margins[list[first + 3]] += sumD;
      if (first + 4 <= last) margins[list[first + 4]] += sumE;
      if (first + 5 <= last) margins[list[first + 5]] += sumF;
      if (first + 6 <= last) margins[list[first + 6]] += sumG;
      if (first + 7 <= last) margins[list[first + 7]] += sumH;
    }
  }

  /** Credits each step down a tree to the feature that was tested. */
  contributions(rows: Float32Array, row: number): Contributions {
    const pushes = new Float64Array(this.width);
    let { base } = this.#ensemble;
    for (const { features, thresholds, values } of this.#ensemble.trees) {
      base += values[0];
      for (let node = 0; node < features.length; ) {
        const feature = features[node];
        const goesRight =
          feature !== NO_SPLIT && rows[row * this.width + feature] > Math.fround(thresholds[node]);
        const child = 2 * node + (goesRight ? 2 : 1);
        if (feature !== NO_SPLIT) pushes[feature] += values[child] - values[node];
        node = child;
      }
    }
    return { base, pushes };
  }
}
