import { type DecisionTree, TREE_THRESHOLD, type TreeNode } from './decision-tree.ts';

/** A miss, counted in false hits. This is the ratio under which the threshold is the right one. */
const MISS_COST = (1 - TREE_THRESHOLD) / TREE_THRESHOLD;

/** The mistakes that a node would make as a leaf, counted in false hits. */
export function leafCost({ rows, positives }: TreeNode): number {
  return Math.min(MISS_COST * positives, rows - positives);
}

/** With few positives there are few mistakes to save, so a split is cheaper. */
export function splitPrice(root: TreeNode, pruning: number): number {
  return pruning * Math.min(1, leafCost(root) / 8);
}

/** Cost-complexity pruning: the subtree with the least sum of mistakes and `price` for each split. */
export function pruneTree(tree: DecisionTree, price: number): DecisionTree {
  if (price === 0) return tree;
  const costs = tree.map(leafCost);
  const pays = new Uint8Array(tree.length);
  for (let index = tree.length - 1; index >= 0; index--) {
    const { split } = tree[index];
    const cost = split ? costs[split.no] + costs[split.yes] + price : Infinity;
    if (cost < costs[index]) {
      costs[index] = cost;
      pays[index] = 1;
    }
  }
  const kept = [0];
  const pruned: DecisionTree = [];
  for (const index of kept) {
    const { split, ...leaf } = tree[index];
    if (split && pays[index]) {
      pruned.push({ ...leaf, split: { ...split, no: kept.length, yes: kept.length + 1 } });
      kept.push(split.no, split.yes);
    } else pruned.push(leaf);
  }
  return pruned;
}
