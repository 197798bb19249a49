import * as v from 'valibot';
import { KeyleafError } from '../errors.ts';
import { type CartJson, toCartJson } from '../learn/cart.ts';
import {
  type DecisionTree,
  DecisionTreeSchema,
  leafOf,
  mapColumns,
  probabilityOf,
  TREE_THRESHOLD,
  type TreeNode,
} from '../learn/decision-tree.ts';
import type { Indexer, Suggestion } from './contract.ts';
import type { Model } from './model.ts';
import { wordOfColumn, wordRenumbering } from './per-topic/columns.ts';
import { columnCounter } from './per-topic/counter.ts';
import { readTrainingSet } from './per-topic/training-set.ts';
import { explainWalk, spansOfWalk, type Walk } from './per-topic/tree-explanation.ts';
import { fitTrees, treeSettings, withinCartLimit } from './per-topic/tree-training.ts';

export interface TreesData {
  /** Lemma keys. Word w has column 2w for the whole text and 2w + 1 for its opening. */
  words: string[];
  topics: { label: string; tree: DecisionTree }[];
}

const schema: v.GenericSchema<TreesData> = v.pipe(
  v.object({
    words: v.array(v.string()),
    topics: v.array(v.object({ label: v.string(), tree: DecisionTreeSchema })),
  }),
  v.check(({ words }) => new Set(words).size === words.length, 'A word is listed twice.'),
  v.check(
    ({ words, topics }) =>
      topics.every(({ tree }) =>
        tree.every(({ split }) => !split || wordOfColumn(split.column) < words.length),
      ),
    'A tree asks about a word that is not listed.',
  ),
);

export const indexer: Indexer<TreesData> = {
  schema,

  async train(examples, context) {
    const settings = treeSettings(context.settings);
    const set = await readTrainingSet(settings.learner === 'ml-cart' ? withinCartLimit(examples) : examples);
    const trees = await fitTrees(set, context);
    const topics = set.topics.map(({ label }, topic) => ({ label, tree: trees[topic] }));
    if (!topics.some(({ tree }) => tree[0].split)) {
      throw new KeyleafError(
        "No word tells a topic's documents from the others. Add more documents for each topic, or longer ones" +
          ('minLeaf' in context.settings || 'pruning' in context.settings
            ? ', or lower minLeaf or pruning.'
            : '.'),
      );
    }
    return withUsedWords({ words: set.words, topics });
  },

  async load(data, resources) {
    if (!data) throw new TypeError('trees cannot work without a model.');
    const { words, topics } = data;
    const countColumns = columnCounter(words, await resources.analyzer());
    return (analysis, top) => {
      const walk = (tree: DecisionTree): Walk => {
        const path: TreeNode[] = [];
        const counts = countColumns(analysis);
        leafOf(tree, counts, path);
        return { path, counts, words };
      };
      const counts = countColumns(analysis);
      const suggestions: Suggestion[] = [];
      for (const { label, tree } of analysis.length > 0 ? topics : []) {
        const score = probabilityOf(leafOf(tree, counts));
        if (top === undefined && score <= TREE_THRESHOLD) continue;
        suggestions.push({
          label,
          score,
          spans: () => spansOfWalk(walk(tree), analysis),
          explain: () => explainWalk(walk(tree), analysis),
        });
      }
      return suggestions.sort((a, b) => b.score - a.score).slice(0, top);
    };
  },
};

/** One topic's tree for ml-cart's `DecisionTreeClassifier.load`, and the words whose columns make up its rows. */
export function exportToCart(model: Model, label: string): { words: string[]; model: CartJson } {
  if (model.indexer !== 'trees') throw new KeyleafError(`That model is for ${model.indexer}, not for trees.`);
  const { words, topics } = model.data as TreesData;
  const topic = topics.find((each) => each.label.toLowerCase() === label.toLowerCase());
  if (!topic) throw new KeyleafError(`The model has no tree for "${label}".`);
  const alone = withUsedWords({ words, topics: [topic] });
  return { words: alone.words, model: toCartJson(alone.topics[0].tree) };
}

/** A model keeps only the words that its trees ask about. */
function withUsedWords({ words, topics }: TreesData): TreesData {
  const { renumber, usedWords } = wordRenumbering(words);
  const renumbered = topics.map(({ label, tree }) => ({ label, tree: mapColumns(tree, renumber) }));
  return { words: usedWords, topics: renumbered };
}
