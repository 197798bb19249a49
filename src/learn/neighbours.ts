import * as v from 'valibot';
import { type CountMatrix, rowCount, type SparsePattern, transpose } from './sparse.ts';

/** A row cut down to its weightiest columns, as a unit vector in 255ths. */
export interface Sketch {
  columns: number[];
  weights: number[];
}

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const SketchSchema: v.GenericSchema<Sketch> = v.pipe(
  v.object({ columns: v.array(Whole), weights: v.array(Whole) }),
  v.check(({ columns, weights }) => columns.length === weights.length),
);

const UNIT = 255;

/** Each column's IDF in tenths, or 0 for one that cannot bring two rows together. */
export function columnRarities(matrix: CountMatrix): Uint8Array {
  const rows = new Int32Array(matrix.width);
  for (const column of matrix.columns) rows[column]++;
  return Uint8Array.from(rows, (count) =>
    count === 0 ? 0 : Math.round(10 * Math.log(1 + rowCount(matrix) / (count + 1))),
  );
}

export function sketchRow(
  columns: Int32Array,
  counts: Uint8Array,
  rarities: ArrayLike<number>,
  size: number,
): Sketch {
  const weighted: [column: number, weight: number][] = [];
  columns.forEach((column, at) => {
    if (rarities[column] > 0) weighted.push([column, (1 + Math.log(counts[at])) * rarities[column]]);
  });
  const kept = weighted.sort((first, second) => second[1] - first[1]).slice(0, size);
  const norm = Math.hypot(...kept.map(([, weight]) => weight));
  return {
    columns: kept.map(([column]) => column),
    weights: kept.map(([, weight]) => Math.round((UNIT * weight) / norm)),
  };
}

/** Finds the cosine of a sketch with each of many, through the columns that they share. */
export class SketchIndex {
  readonly #byColumn: SparsePattern;
  readonly #weights: Uint8Array;
  readonly #cosines: Float32Array;

  constructor(sketches: Sketch[], width: number) {
    const rowStarts = new Int32Array(sketches.length + 1);
    sketches.forEach(({ columns }, row) => {
      rowStarts[row + 1] = rowStarts[row] + columns.length;
    });
    this.#byColumn = transpose({
      width,
      rowStarts,
      columns: Int32Array.from(sketches.flatMap(({ columns }) => columns)),
    });
    this.#weights = new Uint8Array(rowStarts[sketches.length]);
    const next = this.#byColumn.rowStarts.slice();
    for (const { columns, weights } of sketches) {
      columns.forEach((column, at) => {
        this.#weights[next[column]++] = weights[at];
      });
    }
    this.#cosines = new Float32Array(sketches.length);
  }

  /** The next call overwrites the result. */
  cosines({ columns, weights }: Sketch): Float32Array {
    const { rowStarts, columns: rows } = this.#byColumn;
    const cosines = this.#cosines.fill(0);
    columns.forEach((column, place) => {
      const weight = weights[place] / (UNIT * UNIT);
      for (let at = rowStarts[column], end = rowStarts[column + 1]; at < end; at++)
        cosines[rows[at]] += weight * this.#weights[at];
    });
    return cosines;
  }
}
