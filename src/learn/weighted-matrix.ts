import { type CountMatrix, MAX_COUNT, rowCount, type SparsePattern, sparseRow, transpose } from './sparse.ts';

export interface WeightedMatrix extends SparsePattern {
  /** Beside `columns`. */
  values: Float32Array;
}

/** The columns that linear learners use, numbered from 0 as features. */
export interface Features {
  columns: number[];
  /** Inverse document frequencies, beside `columns`. */
  rarities: number[];
}

/** TF×IDF rows of length 1, and the same numbers feature by feature. */
export interface FeatureMatrix {
  byRow: WeightedMatrix;
  byFeature: WeightedMatrix;
}

const MIN_ROWS = 2;
const MAX_FEATURES = 200_000;

const DAMPED_COUNTS = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) =>
  count === 0 ? 0 : 1 + Math.log(count),
);

/** The columns that recur, or the commonest of them: a growing vocabulary must not grow the model for ever. */
export function featuresOf(matrix: CountMatrix): Features {
  const uses = new Int32Array(matrix.width);
  for (let at = 0; at < matrix.columns.length; at++) uses[matrix.columns[at]]++;
  const recurring: number[] = [];
  for (let column = 0; column < uses.length; column++) if (uses[column] >= MIN_ROWS) recurring.push(column);
  const columns = recurring.sort((a, b) => uses[b] - uses[a] || a - b).slice(0, MAX_FEATURES);
  const rarity = (column: number): number => 1 + Math.log((rowCount(matrix) + 1) / (uses[column] + 1));
  return { columns, rarities: columns.map((column) => Math.round(100 * rarity(column)) / 100) };
}

/** Turns rows of counts into TF×IDF rows of length 1. Training and tagging both weigh through this. */
export class RowWeigher {
  readonly #featureOfColumn: Int32Array;
  readonly #rarities: Float32Array;

  constructor({ columns, rarities }: Features) {
    this.#featureOfColumn = new Int32Array(columns.reduce((a, b) => Math.max(a, b), -1) + 1).fill(-1);
    columns.forEach((column, feature) => {
      this.#featureOfColumn[column] = feature;
    });
    this.#rarities = Float32Array.from(rarities);
  }

  /** Writes the row into `features` and `values` from `start`, and gives its end. */
  weigh(
    columns: Int32Array,
    counts: Uint8Array,
    features: Int32Array,
    values: Float32Array,
    start = 0,
  ): number {
    const featureOfColumn = this.#featureOfColumn;
    const rarities = this.#rarities;
    let end = start;
    let squares = 0;
    for (let at = 0; at < columns.length; at++) {
      const feature = columns[at] < featureOfColumn.length ? featureOfColumn[columns[at]] : -1;
      if (feature < 0 || counts[at] === 0) continue;
      const value = DAMPED_COUNTS[counts[at]] * rarities[feature];
      features[end] = feature;
      values[end++] = value;
      squares += value * value;
    }
    const scale = 1 / Math.sqrt(squares);
    for (let at = start; at < end; at++) values[at] *= scale;
    return end;
  }
}

export function featureMatrix(matrix: CountMatrix, features: Features): FeatureMatrix {
  const weigher = new RowWeigher(features);
  const rowStarts = new Int32Array(matrix.rowStarts.length);
  const columns = new Int32Array(matrix.columns.length);
  const values = new Float32Array(columns.length);
  let size = 0;
  for (let row = 0; row < rowCount(matrix); row++) {
    const entries = sparseRow(matrix, row);
    size = weigher.weigh(entries.columns, entries.counts, columns, values, size);
    rowStarts[row + 1] = size;
  }
  const width = features.columns.length;
  const byRow = { width, rowStarts, columns: columns.subarray(0, size), values: values.subarray(0, size) };
  return { byRow, byFeature: transposeWeighted(byRow) };
}

export function transposeWeighted(matrix: WeightedMatrix): WeightedMatrix {
  const { columns, values } = matrix;
  const pattern = transpose(matrix);
  const next = pattern.rowStarts.slice();
  const moved = new Float32Array(values.length);
  for (let at = 0; at < columns.length; at++) moved[next[columns[at]]++] = values[at];
  return { ...pattern, values: moved };
}

/** Adds `factor` times a row to `sums`. */
export function addRow(
  { rowStarts, columns, values }: WeightedMatrix,
  row: number,
  factor: number,
  sums: Float32Array,
): void {
  for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++)
    sums[columns[at]] += factor * values[at];
}

export function dotRow(
  { rowStarts, columns, values }: WeightedMatrix,
  row: number,
  weights: Float32Array,
): number {
  let sum = 0;
  for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++)
    sum += weights[columns[at]] * values[at];
  return sum;
}
