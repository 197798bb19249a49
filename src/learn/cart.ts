import { type DecisionTree, probabilityOf, TREE_THRESHOLD, type TreeNode } from './decision-tree.ts';
import { informationGain, type Questions } from './questions.ts';
import { type CountMatrix, rowCount, rowLength, rowOf } from './sparse.ts';
import type { TreeOptions } from './sparse-tree.ts';
import { pruneTree, splitPrice } from './tree-pruning.ts';

/** A node as ml-cart has it. Rows below `splitValue` go left. */
export type CartNode =
  | { splitColumn: number; splitValue: number; left: CartNode; right: CartNode }
  | { distribution: number[][]; left?: undefined };

/** What `DecisionTreeClassifier.load` takes. */
export interface CartJson {
  name: 'DTClassifier';
  options: { kind: 'classifier' };
  root: CartNode;
}

/** ml-cart needs a dense matrix and rescans it for every threshold, so it gets only the most telling columns. */
const DENSE_COLUMNS = 50;
/** Its own least gain is a fixed 0.01, which no rare class can reach. Ours is this share of the root's impurity. */
const MIN_GAIN_SHARE = 0.02;

/** Fits the positive rows with ml-cart, the textbook Gini learner, and prunes the result like any other tree. */
export async function fitWithCart(
  matrix: CountMatrix,
  questions: Questions,
  positives: Int32Array,
  { maxDepth, minLeaf, pruning }: TreeOptions,
): Promise<DecisionTree> {
  const root = { rows: rowCount(matrix), positives: positives.length };
  const columns = mostTelling(questions, root, positives);
  if (columns.length === 0) return [root];
  const dense = denseRows(matrix, columns);
  const labels = dense.map(() => 0);
  for (const row of positives) labels[row] = 1;

  const { DecisionTreeClassifier } = await import('ml-cart');
  const share = root.positives / root.rows;
  const gainThreshold = MIN_GAIN_SHARE * 2 * share * (1 - share);
  const classifier = new DecisionTreeClassifier({ maxDepth, minNumSamples: 2 * minLeaf - 1, gainThreshold });
  classifier.train(dense, labels);

  // ml-cart keeps no counts, so the rows are sent down its tree again.
  const tree: DecisionTree = [];
  const convert = (from: CartNode, rows: number[]): number => {
    const node: TreeNode = { rows: rows.length, positives: rows.filter((row) => labels[row]).length };
    const index = tree.push(node) - 1;
    if (from.left) {
      const goesLeft = (row: number): boolean => dense[row][from.splitColumn] < from.splitValue;
      const no = convert(from.left, rows.filter(goesLeft));
      const yes = convert(
        from.right,
        rows.filter((row) => !goesLeft(row)),
      );
      node.split = { column: columns[from.splitColumn], atLeast: Math.ceil(from.splitValue), no, yes };
    }
    return index;
  };
  convert(classifier.root, [...dense.keys()]);
  return pruneTree(tree, splitPrice(root, pruning));
}

/** ml-cart predicts the likelier class, so each leaf's two shares are weighted to tie at our threshold. */
export function toCartJson(tree: DecisionTree): CartJson {
  const convert = (node: TreeNode): CartNode => {
    const { split } = node;
    if (split) {
      const [left, right] = [convert(tree[split.no]), convert(tree[split.yes])];
      return { splitColumn: split.column, splitValue: split.atLeast - 0.5, left, right };
    }
    const no = (1 - probabilityOf(node)) * TREE_THRESHOLD;
    const yes = probabilityOf(node) * (1 - TREE_THRESHOLD);
    return { distribution: [[no / (no + yes), yes / (no + yes)]] };
  };
  return { name: 'DTClassifier', options: { kind: 'classifier' }, root: convert(tree[0]) };
}

function mostTelling(questions: Questions, root: TreeNode, positives: Int32Array): number[] {
  const { byRow, byQuestion, column, nLogN } = questions;
  const hits = new Int32Array(byRow.width);
  for (const row of positives) for (const question of rowOf(byRow, row)) hits[question]++;
  const gains = Float64Array.from(hits, (count, question) =>
    informationGain(nLogN, root, rowLength(byQuestion, question), count),
  );
  const ranked = [...gains.keys()].sort((a, b) => gains[b] - gains[a]);
  return [...new Set(ranked.map((question) => column[question]))].slice(0, DENSE_COLUMNS);
}

function denseRows(matrix: CountMatrix, columns: number[]): number[][] {
  const places = new Map(columns.map((column, place) => [column, place]));
  return Array.from({ length: rowCount(matrix) }, (_, row) => {
    const dense = columns.map(() => 0);
    for (let at = matrix.rowStarts[row]; at < matrix.rowStarts[row + 1]; at++) {
      const place = places.get(matrix.columns[at]);
      if (place !== undefined) dense[place] = matrix.counts[at];
    }
    return dense;
  });
}
