import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { trainBoosted } from '../../src/learn/boosting.ts';
import { averageEnsembles, EnsembleSchema, sigmoid } from '../../src/learn/ensemble.ts';
import { EnsembleScorer } from '../../src/learn/ensemble-scorer.ts';
import { seededRandom } from '../../src/learn/random.ts';

const width = 4;
const options = (changes = {}) => ({
  trees: 40,
  depth: 3,
  learningRate: 0.3,
  minLeafWeight: 1,
  l2: 1,
  rowShare: 1,
  featureShare: 1,
  random: seededRandom(1),
  ...changes,
});

function sample(count, seed, label = (row) => row[0] > 0.3 !== row[1] > 0.6) {
  const rows = Float32Array.from({ length: count * width }, seededRandom(seed));
  const labels = Float32Array.from({ length: count }, (_, row) => +label(rows.subarray(row * width)));
  return { rows, width, labels };
}

const predict = (ensemble, rows) => new EnsembleScorer(ensemble).margins(rows).map(sigmoid);

function accuracy(ensemble, { rows, labels }) {
  return predict(ensemble, rows).filter((p, row) => Math.round(p) === labels[row]).length / labels.length;
}

describe('trainBoosted', () => {
  test('takes the Newton step worked out on paper', () => {
    // p = 0.5, so each side has gradient ±1 and hessian 0.5: the step is 1 ÷ (0.5 + 1).
    const data = { rows: Float32Array.of(1, 2, 3, 4), width: 1, labels: Float32Array.of(0, 0, 1, 1) };
    expect(trainBoosted(data, options({ trees: 1, depth: 1, learningRate: 1, minLeafWeight: 0 }))).toEqual({
      width: 1,
      base: 0,
      trees: [{ features: [0], thresholds: [2.5], values: [0, -0.6667, 0.6667] }],
    });
  });

  test.each([1, 0.3])('learns an interaction from a share %d of the rows', (rowShare) => {
    const ensemble = trainBoosted(sample(2000, 1), options({ rowShare, featureShare: 0.75 }));
    expect(accuracy(ensemble, sample(500, 2))).toBeGreaterThan(0.97);
  });

  test('gives the same plain JSON for the same seed', () => {
    const train = () => trainBoosted(sample(300, 1), options({ rowShare: 0.5, featureShare: 0.5 }));
    expect(v.parse(EnsembleSchema, JSON.parse(JSON.stringify(train())))).toEqual(train());
  });

  test('fits weighted and fractional labels', () => {
    const rows = Float32Array.of(0, 0, 1);
    const data = {
      rows,
      width: 1,
      labels: Float32Array.of(0, 1, 0.6),
      weights: Float32Array.of(300, 100, 100),
    };
    const [first, , third] = predict(trainBoosted(data, options()), rows);
    expect(first).toBeCloseTo(0.25, 2);
    expect(third).toBeCloseTo(0.6, 2);
  });

  test.each([1, -1])('keeps a feature monotone in direction %d', (direction) => {
    const data = sample(1000, 1, (row) => Math.sin(9 * row[0]) + row[1] > 0.5);
    const ensemble = trainBoosted(data, options({ monotone: [direction, 0, 0, 0] }));
    for (const other of [0.1, 0.5, 0.9]) {
      const sweep = Float32Array.from({ length: 100 * width }, (_, at) => (at % width ? other : at / 400));
      const scores = [...predict(ensemble, sweep)];
      expect(scores).toEqual(scores.toSorted((a, b) => direction * (a - b)));
      expect(scores[0]).not.toBe(scores[99]);
    }
  });

  test('two ensembles average their margins', () => {
    const data = sample(300, 1);
    const parts = [3, 5].map((trees) => trainBoosted(data, options({ trees, depth: trees - 1 })));
    const [first, second, mean] = [...parts, averageEnsembles(...parts, 0.25)].map(
      (ensemble) => new EnsembleScorer(ensemble).margins(data.rows)[0],
    );
    expect(mean).toBeCloseTo(0.25 * first + 0.75 * second, 3);
  });

  test('stays finite with one class, no rows or missing values', () => {
    const missing = sample(50, 1);
    missing.rows.fill(Number.NaN, 0, 60);
    for (const data of [sample(50, 1, () => false), sample(0, 1), missing]) {
      expect(v.is(EnsembleSchema, trainBoosted(data, options({ l2: 0, minLeafWeight: 0 })))).toBe(true);
    }
  });
});

describe('EnsembleScorer', () => {
  const shallow = trainBoosted(sample(500, 1), options({ trees: 5, depth: 2 }));
  const scorer = new EnsembleScorer(
    averageEnsembles(shallow, trainBoosted(sample(500, 1), options({ trees: 10, depth: 5 })), 0.5),
  );
  const { rows } = sample(11, 2);
  const whole = scorer.margins(rows);

  test('scores listed rows in stages, and leaves the others', () => {
    const margins = new Float64Array(11);
    const list = Int32Array.of(9, 2, 4, 0, 7);
    scorer.addMargins(rows, list, margins, 0, 7);
    scorer.addMargins(rows, list, margins, 7);
    for (let row = 0; row < 11; row++)
      expect(margins[row]).toBeCloseTo(list.includes(row) ? whole[row] : 0, 9);
  });

  test('shares a margin out among the features that matter', () => {
    for (let row = 0; row < 11; row++) {
      const { base, pushes } = scorer.contributions(rows, row);
      expect(pushes.reduce((sum, push) => sum + push, base)).toBeCloseTo(whole[row], 5);
      expect(Math.abs(pushes[0] + pushes[1])).toBeGreaterThan(Math.abs(pushes[2] + pushes[3]));
    }
  });
});

test.each([
  { features: [1], thresholds: [0], values: [0, 0, 0] },
  { features: [0, 0], thresholds: [0, 0], values: [0, 0, 0, 0, 0] },
  { features: [0], thresholds: [0], values: [0, 0] },
])('the schema refuses the tree %j', (tree) => {
  expect(v.is(EnsembleSchema, { width: 1, base: 0, trees: [tree] })).toBe(false);
});
