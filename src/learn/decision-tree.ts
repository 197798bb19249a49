import * as v from 'valibot';

export interface TreeSplit {
  column: number;
  /** Rows with this count or more go to the node `yes`, the others to `no`. */
  atLeast: number;
  no: number;
  yes: number;
}

export interface TreeNode {
  /** The training rows that came here, and how many of them were positive. */
  rows: number;
  positives: number;
  split?: TreeSplit;
}

/** The root comes first, and children after their parent. */
export type DecisionTree = TreeNode[];

/** A tree says yes above this probability. F1 is best served by a threshold of about half of itself. */
export const TREE_THRESHOLD = 0.4;

/** Half a row is added to each class, so that a small leaf is less sure than a large one. */
export function probabilityOf({ rows, positives }: TreeNode): number {
  return (positives + 0.5) / (rows + 1);
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const DecisionTreeSchema: v.GenericSchema<DecisionTree> = v.pipe(
  v.array(
    v.object({
      rows: Count,
      positives: Count,
      split: v.optional(
        v.object({ column: Count, atLeast: v.pipe(Count, v.minValue(1)), no: Count, yes: Count }),
      ),
    }),
  ),
  v.check(isTree, 'The nodes do not form a tree.'),
);

function isTree(nodes: DecisionTree): boolean {
  const children = nodes.flatMap(({ split }) => (split ? [split.no, split.yes] : []));
  return (
    children.length === nodes.length - 1 &&
    new Set(children).size === children.length &&
    children.every((child) => child < nodes.length) &&
    nodes.every(({ rows, positives }) => positives <= rows) &&
    nodes.every(({ split }, index) => !split || Math.min(split.no, split.yes) > index)
  );
}

/** Walks a row, given as counts by column, down the tree. Every node on the way is added to `path`. */
export function leafOf(tree: DecisionTree, counts: ArrayLike<number>, path?: TreeNode[]): TreeNode {
  for (let node = tree[0]; ; ) {
    path?.push(node);
    const { split } = node;
    if (!split) return node;
    node = tree[counts[split.column] >= split.atLeast ? split.yes : split.no];
  }
}

export function mapColumns(tree: DecisionTree, rename: (column: number) => number): DecisionTree {
  return tree.map((node) =>
    node.split ? { ...node, split: { ...node.split, column: rename(node.split.column) } } : node,
  );
}
