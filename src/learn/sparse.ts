/** Where a matrix is not zero, row by row: row r has `columns[rowStarts[r]]` up to `rowStarts[r + 1]`. */
export interface SparsePattern {
  width: number;
  rowStarts: Int32Array;
  columns: Int32Array;
}

export interface CountMatrix extends SparsePattern {
  /** Beside `columns`. */
  counts: Uint8Array;
}

export const MAX_COUNT = 255;

export function rowCount({ rowStarts }: SparsePattern): number {
  return rowStarts.length - 1;
}

export function rowOf({ rowStarts, columns }: SparsePattern, row: number): Int32Array {
  return columns.subarray(rowStarts[row], rowStarts[row + 1]);
}

export function rowLength({ rowStarts }: SparsePattern, row: number): number {
  return rowStarts[row + 1] - rowStarts[row];
}

export interface SparseRow {
  columns: Int32Array;
  counts: Uint8Array;
}

export function sparseRow(matrix: CountMatrix, row: number): SparseRow {
  const { rowStarts, counts } = matrix;
  return { columns: rowOf(matrix, row), counts: counts.subarray(rowStarts[row], rowStarts[row + 1]) };
}

export function selectRows(matrix: CountMatrix, rows: number[]): CountMatrix {
  const rowStarts = new Int32Array(rows.length + 1);
  rows.forEach((row, place) => {
    rowStarts[place + 1] = rowStarts[place] + rowLength(matrix, row);
  });
  const columns = new Int32Array(rowStarts[rows.length]);
  const counts = new Uint8Array(columns.length);
  rows.forEach((row, place) => {
    const entries = sparseRow(matrix, row);
    columns.set(entries.columns, rowStarts[place]);
    counts.set(entries.counts, rowStarts[place]);
  });
  return { width: matrix.width, rowStarts, columns, counts };
}

export function transpose(pattern: SparsePattern): SparsePattern {
  const { width, rowStarts, columns } = pattern;
  const height = rowCount(pattern);
  const starts = new Int32Array(width + 1);
  for (let at = 0; at < columns.length; at++) starts[columns[at] + 1]++;
  for (let column = 0; column < width; column++) starts[column + 1] += starts[column];
  const next = starts.slice();
  const rows = new Int32Array(columns.length);
  for (let row = 0; row < height; row++) {
    for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) rows[next[columns[at]]++] = row;
  }
  return { width: height, rowStarts: starts, columns: rows };
}

/** `array` itself if it holds `length` numbers, else a longer copy. */
export function withRoom<List extends Int32Array | Uint8Array>(array: List, length: number): List {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => List)(Math.ceil(length * 1.5));
  longer.set(array);
  return longer;
}

/** Counts one row at a time into a growing matrix. */
export class CountMatrixBuilder {
  readonly #rowStarts = [0];
  #columns = new Int32Array(0);
  #counts = new Uint8Array(0);
  /** By column: one past the position of its latest entry. */
  #latest = new Int32Array(0);
  #rowStart = 0;
  #size = 0;
  #width = 0;

  add(column: number): void {
    if (column >= this.#width) {
      this.#width = column + 1;
      this.#latest = withRoom(this.#latest, this.#width);
    }
    const latest = this.#latest[column];
    if (latest > this.#rowStart) {
      if (this.#counts[latest - 1] < MAX_COUNT) this.#counts[latest - 1]++;
      return;
    }
    if (this.#size === this.#columns.length) {
      this.#columns = withRoom(this.#columns, this.#size + 1);
      this.#counts = withRoom(this.#counts, this.#size + 1);
    }
    this.#columns[this.#size] = column;
    this.#counts[this.#size] = 1;
    this.#latest[column] = ++this.#size;
  }

  endRow(): void {
    this.#rowStart = this.#size;
    this.#rowStarts.push(this.#size);
  }

  finish(): CountMatrix {
    return {
      width: this.#width,
      rowStarts: Int32Array.from(this.#rowStarts),
      columns: this.#columns.slice(0, this.#size),
      counts: this.#counts.slice(0, this.#size),
    };
  }
}
