import * as v from 'valibot';
import { DecisionTreeSchema } from '../../learn/decision-tree.ts';
import { EnsembleSchema } from '../../learn/ensemble.ts';
import { SketchSchema } from '../../learn/neighbours.ts';
import { wordOfColumn } from '../per-topic/columns.ts';
import { LinearModelSchema, linearColumns } from '../per-topic/linear.ts';

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const TopicSchema = v.object({
  label: v.string(),
  /** The words of its label, and the parts of those that are compounds. */
  words: v.array(Whole),
  parts: v.array(Whole),
  /** Other words with the stem of a label of one word: `politisch` for `Politik`. */
  kin: v.array(Whole),
  /** Training documents that have the topic; that have all the words of its label; that have both. */
  uses: Whole,
  matched: Whole,
  matchedRightly: Whole,
});

/** Everything that proposes and scores topics. Training makes one for each fold, and the model holds the last. */
const PartsSchema = v.object({
  documents: Whole,
  topics: v.array(TopicSchema),
  /** The topics that are used often enough to have an SVM and a tree, in their order there. */
  learned: v.array(Whole),
  svm: LinearModelSchema,
  trees: v.array(DecisionTreeSchema),
  /** By column. */
  rarities: v.array(Whole),
  /** Training documents to compare a text with. */
  neighbours: v.array(v.object({ sketch: SketchSchema, topics: v.array(Whole) })),
});

export type BlendTopic = v.InferOutput<typeof TopicSchema>;
export type Parts = v.InferOutput<typeof PartsSchema>;

export const BlendSchema = v.pipe(
  v.object({
    /** Lemma keys. One that no part needs is left empty. */
    words: v.array(v.string()),
    parts: PartsSchema,
    features: v.array(v.string()),
    ensemble: EnsembleSchema,
    threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  }),
  v.check(({ features, ensemble }) => features.length === ensemble.width),
  v.check(({ words, parts }) => columnsUsed(parts).every((column) => wordOfColumn(column) < words.length)),
  v.check(({ parts: { topics, learned, svm, trees, neighbours } }) => {
    const named = [...learned, ...neighbours.flatMap((neighbour) => neighbour.topics)];
    return (
      named.every((topic) => topic < topics.length) &&
      trees.length === learned.length &&
      svm.topics.length === learned.length
    );
  }),
);
export type BlendData = v.InferOutput<typeof BlendSchema>;

export function columnsUsed({ topics, svm, trees, neighbours }: Parts): number[] {
  return [
    ...new Set([
      ...linearColumns(svm),
      ...trees.flatMap((tree) => tree.flatMap(({ split }) => split?.column ?? [])),
      ...topics.flatMap(({ words, parts, kin }) => [...words, ...parts, ...kin].map((word) => 2 * word)),
      ...neighbours.flatMap(({ sketch }) => sketch.columns),
    ]),
  ];
}
