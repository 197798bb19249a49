import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLUSTER_METHODS, clusterAround, clusterRows } from '../../src/learn/clustering.ts';

/** Dense rows, scaled to length 1. */
function matrixOf(rows) {
  const entries = rows.map((row) =>
    row.flatMap((value, column) => (value ? { column, value: value / Math.hypot(...row) } : [])),
  );
  const rowStarts = [0];
  for (const { length } of entries) rowStarts.push(rowStarts.at(-1) + length);
  return {
    width: rows[0].length,
    rowStarts: Int32Array.from(rowStarts),
    columns: Int32Array.from(entries.flat(), ({ column }) => column),
    values: Float32Array.from(entries.flat(), ({ value }) => value),
  };
}

const cosine = (a, b) =>
  a.reduce((sum, value, place) => sum + value * b[place], 0) / Math.hypot(...a) / Math.hypot(...b);

const TWO_GROUPS = matrixOf([
  [3, 1, 0, 0],
  [0, 0, 1, 1],
  [1, 1, 0, 0],
  [0, 0, 0, 0],
  [1, 2, 0, 0],
  [0, 0, 1, 1],
]);

test.each(CLUSTER_METHODS)('%s finds plain groups, the largest and its centre first', (method) => {
  for (const seed of [1, 2, 3]) {
    expect(clusterRows(TWO_GROUPS, 2, method, seed)).toEqual([
      [2, 4, 0],
      [1, 5],
    ]);
  }
  expect(clusterRows(TWO_GROUPS, 9, method, 1)).toEqual([[1, 5], [0], [2], [4]]);
});

test('a row joins the nearest given centre, or none', () => {
  const centres = [Float32Array.of(1, 0, 0, 0), Float32Array.of(0, 0.9, 0, 0)];
  expect(clusterAround(TWO_GROUPS, centres)).toEqual([[0, 2], [4]]);
});

test('every row is in one cluster, a seed repeats, and a medoid is the member nearest to the others', () => {
  const row = fc.array(fc.nat(5), { minLength: 4, maxLength: 4 }).filter((values) => values.some(Boolean));
  const tables = fc.array(row, { minLength: 1, maxLength: 25 });
  const property = fc.property(tables, fc.integer({ min: 1, max: 5 }), fc.nat(), (rows, count, seed) => {
    for (const method of CLUSTER_METHODS) {
      const clusters = clusterRows(matrixOf(rows), count, method, seed);
      expect(clusters.length).toBeLessThanOrEqual(count);
      expect(clusters.flat().sort((a, b) => a - b)).toEqual([...rows.keys()]);
      expect(clusterRows(matrixOf(rows), count, method, seed)).toEqual(clusters);
    }
    for (const cluster of clusterRows(matrixOf(rows), count, 'k-medoids', seed)) {
      const sums = cluster.map((own) =>
        cluster.reduce((sum, other) => sum + cosine(rows[own], rows[other]), 0),
      );
      expect(sums[0]).toBeCloseTo(Math.max(...sums), 4);
    }
  });
  fc.assert(property, { seed: 1 });
});
