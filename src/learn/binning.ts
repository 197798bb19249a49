import type { Random } from './random.ts';

export const MAX_BINS = 128;
const SAMPLE_SIZE = 50_000;

/** Dense rows with each value replaced by the number of its feature's cuts that it exceeds. */
export interface BinnedRows {
  bins: Uint8Array;
  width: number;
  /** By feature, ascending. Short decimals, compared as 32-bit floats. */
  cuts: number[][];
}

export function binRows(rows: Float32Array, width: number, random: Random): BinnedRows {
  const count = rows.length / width;
  const sampled = Int32Array.from({ length: Math.min(count, SAMPLE_SIZE) }, (_, index) =>
    count > SAMPLE_SIZE ? random() * count : index,
  );
  const cuts: number[][] = [];
  const table = new Float32Array(width * MAX_BINS).fill(Infinity);
  const column = new Float32Array(sampled.length);
  for (let feature = 0; feature < width; feature++) {
    let size = 0;
    for (const row of sampled) {
      const value = rows[row * width + feature];
      if (Number.isFinite(value)) column[size++] = value;
    }
    cuts.push(quantileCuts(column.subarray(0, size).sort()));
    table.set(cuts[feature], feature * MAX_BINS);
  }
  const bins = new Uint8Array(rows.length);
  for (let start = 0; start < rows.length; start += width) {
    for (let feature = 0; feature < width; feature++) {
      const value = rows[start + feature];
      const before = feature * MAX_BINS - 1;
      let bin = 0;
      for (let step = MAX_BINS >> 1; step > 0; step >>= 1)
        bin += step & -+(value > table[before + bin + step]);
      bins[start + feature] = bin;
    }
  }
  return { bins, width, cuts };
}

/** A value that fills most rows uses up one bin, and the other values share the rest. */
function quantileCuts(sorted: Float32Array): number[] {
  const changes: number[] = [];
  for (let index = 1; index < sorted.length; index++) {
    if (sorted[index] > sorted[index - 1]) changes.push(index);
  }
  const cuts: number[] = [];
  let binStart = 0;
  changes.forEach((index, change) => {
    const binsLeft = MAX_BINS - cuts.length;
    const size = (sorted.length - binStart) / binsLeft;
    const nextRun = (changes[change + 1] ?? sorted.length) - index;
    const allFit = changes.length - change < binsLeft;
    if (binsLeft > 1 && (allFit || index - binStart >= size || nextRun >= size)) {
      cuts.push(shortDecimalBetween(sorted[index - 1], sorted[index]));
      binStart = index;
    }
  });
  return cuts;
}

function shortDecimalBetween(low: number, high: number): number {
  for (let digits = 1; digits <= 9; digits++) {
    const cut = Number(((low + high) / 2).toPrecision(digits));
    if (Math.fround(cut) > low && Math.fround(cut) < high) return cut;
  }
  return low;
}
