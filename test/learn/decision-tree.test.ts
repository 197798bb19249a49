import fc from 'fast-check';
import { DecisionTreeClassifier } from 'ml-cart';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fitWithCart, toCartJson } from '../../src/learn/cart.ts';
import { DecisionTreeSchema, leafOf, probabilityOf, TREE_THRESHOLD } from '../../src/learn/decision-tree.ts';
import { questionsOf } from '../../src/learn/questions.ts';
import { seededRandom } from '../../src/learn/random.ts';
import { CountMatrixBuilder } from '../../src/learn/sparse.ts';
import { SparseTreeLearner } from '../../src/learn/sparse-tree.ts';
import { pruneTree } from '../../src/learn/tree-pruning.ts';

const OPTIONS = { maxDepth: 100, minLeaf: 2, pruning: 2 };
const rule = (row) => row[0] >= 2 || (row[1] >= 1 && row[2] === 0);

function denseRows(count, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => Array.from({ length: 8 }, () => Math.floor(4 * random() ** 2)));
}

function matrixOf(rows) {
  const builder = new CountMatrixBuilder();
  for (const row of rows) {
    row.forEach((count, column) => {
      for (let seen = 0; seen < count; seen++) builder.add(column);
    });
    builder.endRow();
  }
  return builder.finish();
}

const targetOf = (labels) => ({
  rows: Int32Array.from(labels.keys()).filter((row) => labels[row]),
  favoured: [],
});
const learnerOf = (rows, options = OPTIONS) =>
  new SparseTreeLearner(questionsOf(matrixOf(rows), options.minLeaf), options);
const grow = (rows, labels, options) => learnerOf(rows, options).fit(targetOf(labels), seededRandom(1));
const predict = (tree, rows) => rows.map((row) => +(probabilityOf(leafOf(tree, row)) > TREE_THRESHOLD));

function noisy(rows, seed) {
  const random = seededRandom(seed, 1);
  return rows.map((row) => rule(row) !== random() < 0.1);
}

test('both learners find the rule that ml-cart finds on its own', async () => {
  const [rows, unseen] = [denseRows(300, 1), denseRows(200, 2)];
  const labels = rows.map((row) => +rule(row));
  const reference = new DecisionTreeClassifier();
  reference.train(rows, labels);
  const expected = reference.predict(unseen);
  expect(expected).toEqual(unseen.map((row) => +rule(row)));

  const matrix = matrixOf(rows);
  const textbook = await fitWithCart(matrix, questionsOf(matrix, 2), targetOf(labels).rows, OPTIONS);
  expect(predict(textbook, unseen)).toEqual(expected);
  expect(predict(grow(rows, labels), unseen)).toEqual(expected);
});

test('every node counts the rows that reach it, within the limits, and ml-cart predicts the same', () => {
  const options = fc.record({
    maxDepth: fc.integer({ min: 1, max: 9 }),
    minLeaf: fc.integer({ min: 1, max: 5 }),
    pruning: fc.constantFrom(0, 2),
  });
  const property = fc.property(fc.nat(), fc.integer({ min: 6, max: 300 }), options, (seed, size, limits) => {
    const rows = denseRows(size, seed);
    const labels = noisy(rows, seed);
    const tree = grow(rows, labels, limits);
    const seen = new Map(tree.map((node) => [node, { rows: 0, positives: 0 }]));
    rows.forEach((row, index) => {
      const path = [];
      expect(leafOf(tree, row, path).rows).toBeGreaterThanOrEqual(limits.minLeaf);
      expect(path.length - 1).toBeLessThanOrEqual(limits.maxDepth);
      for (const node of path) {
        seen.get(node).rows++;
        seen.get(node).positives += +labels[index];
      }
    });
    expect(v.parse(DecisionTreeSchema, tree)).toMatchObject([...seen.values()]);
    const exported = DecisionTreeClassifier.load(JSON.parse(JSON.stringify(toCartJson(tree))));
    expect(exported.predict(rows)).toEqual(predict(tree, rows));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('ml-cart agrees on every small leaf, also exactly at the threshold', () => {
  for (let rows = 1; rows < 30; rows++) {
    for (let positives = 0; positives <= rows; positives++) {
      const tree = [{ rows, positives }];
      expect(DecisionTreeClassifier.load(toCartJson(tree)).predict([[0]])).toEqual(predict(tree, [[0]]));
    }
  }
});

test('a tree does not depend on the trees grown before it', () => {
  const rows = denseRows(300, 1);
  const learner = learnerOf(rows);
  learner.fit({ ...targetOf(noisy(rows, 2)), favoured: [5] }, seededRandom(1));
  expect(learner.fit(targetOf(noisy(rows, 3)), seededRandom(1))).toEqual(grow(rows, noisy(rows, 3)));
});

test('pruning keeps a split only if it saves more than its price', () => {
  // As a leaf the root misses 4 rows, or 6 false hits. The split leaves 1 false hit, so it saves 5.
  const tree = [
    { rows: 20, positives: 4, split: { column: 0, atLeast: 1, no: 1, yes: 2 } },
    { rows: 15, positives: 0 },
    { rows: 5, positives: 4 },
  ];
  expect(pruneTree(tree, 4.9)).toEqual(tree);
  expect(pruneTree(tree, 5.1)).toEqual([{ rows: 20, positives: 4 }]);
});

test.each([
  ['no nodes', undefined],
  ['a loop', { no: 0, yes: 1 }],
  ['a missing child', { no: 1, yes: 3 }],
  ['one child twice', { no: 1, yes: 1 }],
])('the schema refuses %s', (_, children) => {
  const leaf = { rows: 1, positives: 0 };
  const tree = children ? [{ ...leaf, split: { column: 0, atLeast: 1, ...children } }, leaf, leaf] : [];
  expect(v.is(DecisionTreeSchema, tree)).toBe(false);
});
