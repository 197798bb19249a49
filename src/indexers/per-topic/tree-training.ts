import * as v from 'valibot';
import { KeyleafError } from '../../errors.ts';
import { fitWithCart } from '../../learn/cart.ts';
import type { DecisionTree } from '../../learn/decision-tree.ts';
import { type Questions, questionsOf } from '../../learn/questions.ts';
import { seededRandom } from '../../learn/random.ts';
import { rowCount } from '../../learn/sparse.ts';
import { SparseTreeLearner } from '../../learn/sparse-tree.ts';
import type { Example, Settings, TrainingContext } from '../contract.ts';
import { parseSettings } from '../settings.ts';
import { fitTopics, type TopicFitter, type TopicJob, type TopicSet } from './jobs.ts';

const CART_MAX_DOCUMENTS = 1000;
const CART_MAX_DOCUMENTS_TIMES_TOPICS = 60_000;
const MAX_DEPTH = 1000;

const wholeNumber = (least: number, most: number) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
    `a whole number from ${least} to ${most}`,
  );

const TreeSettingsSchema = v.object({
  learner: v.optional(v.picklist(['sparse', 'ml-cart'], '"sparse" or "ml-cart"'), 'sparse'),
  maxDepth: v.optional(wholeNumber(1, MAX_DEPTH), 100),
  minLeaf: v.optional(wholeNumber(1, 1_000_000), 2),
  pruning: v.optional(v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), 'a number from 0 up'), 2),
});

export type TreeSettings = v.InferOutput<typeof TreeSettingsSchema>;

export function treeSettings(settings: Settings): TreeSettings {
  return parseSettings(TreeSettingsSchema, settings);
}

/** Stops at the first document too many, without reading the rest. */
export async function* withinCartLimit(examples: AsyncIterable<Example>): AsyncGenerator<Example> {
  let documents = 0;
  for await (const example of examples) {
    if (++documents > CART_MAX_DOCUMENTS) throw tooLargeForCart(`${CART_MAX_DOCUMENTS} documents`);
    yield example;
  }
}

/** A tree for each topic. A topic with too few rows to learn from gets a single leaf. */
export function fitTrees(set: TopicSet, context: TrainingContext): Promise<DecisionTree[]> {
  return fitTopics({ learner: 'trees', set, settings: context.settings, seed: context.seed }, context);
}

/** Jobs that share their matrix and `minLeaf` can share their questions, which take longest to make. */
export function treeFitter(job: TopicJob, shared?: Questions): TopicFitter<DecisionTree> {
  const { matrix, topics } = job.set;
  const settings = treeSettings(job.settings);
  const questions = shared ?? questionsOf(matrix, settings.minLeaf);
  if (settings.learner === 'ml-cart') {
    const documents = rowCount(matrix);
    const mostTopics = Math.floor(CART_MAX_DOCUMENTS_TIMES_TOPICS / documents);
    if (topics.length > mostTopics) throw tooLargeForCart(`${mostTopics} topics on ${documents} documents`);
    return (topic) => fitWithCart(matrix, questions, topics[topic].rows, settings);
  }
  const learner = new SparseTreeLearner(questions, settings);
  return (topic) => learner.fit(topics[topic], seededRandom(job.seed, topic));
}

function tooLargeForCart(limit: string): KeyleafError {
  return new KeyleafError(
    `ml-cart is too slow for more than ${limit}. Use fewer, or choose the sparse learner.`,
  );
}
