import * as v from 'valibot';

/** The feature of a node that does not split. Its rows all go left, and its children repeat its value. */
export const NO_SPLIT = -1;

/** A complete binary tree in level order. Node n sends a row to 2n + 2 if it exceeds the threshold, else to 2n + 1. */
export interface BoostedTree {
  features: number[];
  thresholds: number[];
  /** For inner nodes too, so that a margin can be shared out among the features on its path. */
  values: number[];
}

/** A row's margin is `base` plus the value of its leaf in each tree. */
export interface Ensemble {
  width: number;
  base: number;
  trees: BoostedTree[];
}

export function depthOf(tree: BoostedTree): number {
  return Math.log2(tree.features.length + 1);
}

export function sigmoid(margin: number): number {
  return 1 / (1 + Math.exp(-margin));
}

export function roundMargin(value: number): number {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return Math.round(value * 1e4) / 1e4 + 0;
}

function scaled(tree: BoostedTree, factor: number): BoostedTree {
  return { ...tree, values: tree.values.map((value) => roundMargin(factor * value)) };
}

/** A weighted mean of two margins. The trees are interleaved, so that the first few speak for both. */
export function averageEnsembles(first: Ensemble, second: Ensemble, firstShare: number): Ensemble {
  const placed = ({ trees }: Ensemble, share: number): [number, BoostedTree][] =>
    trees.map((tree, index) => [index / trees.length, scaled(tree, share)]);
  const trees = [...placed(first, firstShare), ...placed(second, 1 - firstShare)]
    .sort(([place], [otherPlace]) => place - otherPlace)
    .map(([, tree]) => tree);
  return { width: first.width, base: firstShare * first.base + (1 - firstShare) * second.base, trees };
}

function isComplete(tree: BoostedTree): boolean {
  const splits = tree.features.length;
  return (
    Number.isInteger(depthOf(tree)) &&
    tree.thresholds.length === splits &&
    tree.values.length === 2 * splits + 1
  );
}

const Finite = v.pipe(v.number(), v.finite());

export const EnsembleSchema: v.GenericSchema<Ensemble> = v.pipe(
  v.object({
    width: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(0xffff)),
    base: Finite,
    trees: v.array(
      v.pipe(
        v.object({
          features: v.array(v.pipe(v.number(), v.integer(), v.minValue(NO_SPLIT))),
          thresholds: v.array(Finite),
          values: v.array(Finite),
        }),
        v.check(isComplete, 'A tree is not complete.'),
      ),
    ),
  }),
  v.check(
    ({ width, trees }) => trees.every((tree) => tree.features.every((feature) => feature < width)),
    'A tree tests a feature that does not exist.',
  ),
);
