import type { WeightedMatrix } from './weighted-matrix.ts';

/** A dense vector that knows which features some rows have, so that a rare topic never scans the whole vocabulary. */
export class RowSum {
  readonly values: Float32Array;
  readonly #matrix: WeightedMatrix;
  readonly #isListed: Uint8Array;
  readonly #listed: Int32Array;
  #size = 0;

  constructor(matrix: WeightedMatrix) {
    this.#matrix = matrix;
    this.values = new Float32Array(matrix.width);
    this.#isListed = new Uint8Array(matrix.width);
    this.#listed = new Int32Array(matrix.width + 1);
  }

  get features(): Int32Array {
    return this.#listed.subarray(0, this.#size);
  }

  /** Call this for each row that is added to `values`. */
  list(row: number): void {
    const { rowStarts, columns } = this.#matrix;
    const isListed = this.#isListed;
    const listed = this.#listed;
    let size = this.#size;
    // Written without a branch, which would be mispredicted half of the time.
    for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) {
      const feature = columns[at];
      listed[size] = feature;
      size += 1 - isListed[feature];
      isListed[feature] = 1;
    }
    this.#size = size;
  }

  clear(): void {
    for (let at = 0; at < this.#size; at++) {
      this.values[this.#listed[at]] = 0;
      this.#isListed[this.#listed[at]] = 0;
    }
    this.#size = 0;
  }
}
