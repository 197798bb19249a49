import { type Counts, type Scores, scoresOf } from '../../evaluation/measures.ts';
import type { Example, ExplanationSection } from '../../indexers/contract.ts';
import { isOpeningColumn, wordOfColumn } from '../../indexers/per-topic/columns.ts';
import { columnCounter } from '../../indexers/per-topic/counter.ts';
import { readTrainingSet, type TrainingSet } from '../../indexers/per-topic/training-set.ts';
import { explainWalk, spansOfWalk } from '../../indexers/per-topic/tree-explanation.ts';
import { type TreeSettings, treeFitter, treeSettings } from '../../indexers/per-topic/tree-training.ts';
import {
  type DecisionTree,
  leafOf,
  probabilityOf,
  TREE_THRESHOLD,
  type TreeNode,
} from '../../learn/decision-tree.ts';
import { type Questions, questionsOf } from '../../learn/questions.ts';
import type { Analysis, Span } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { DEPTHS } from './inside-limits.ts';

export type Learner = TreeSettings['learner'];

export interface DrawnNode extends TreeNode {
  question?: { word: string; inOpening: boolean };
  givesTopic: boolean;
}

export interface GrownTree {
  depth: number;
  nodes: DrawnNode[];
  training: Scores;
  heldOut: Scores;
  milliseconds: number;
}

export interface Descent {
  /** Places in the tree's nodes, from the root. */
  path: number[];
  steps: ExplanationSection;
  spans: Span[];
}

const givesTopic = (node: TreeNode): boolean => probabilityOf(node) > TREE_THRESHOLD;
const keyOf = (label: string): string => label.normalize().replace(/\s+/g, ' ').trim().toLowerCase();

export const hasTopic = ({ topics }: Pick<Example, 'topics'>, label: string): boolean =>
  topics.some((topic) => keyOf(topic) === keyOf(label));

export async function* oneByOne<T>(items: T[]): AsyncGenerator<T> {
  yield* items;
}

/** Grows one topic's tree to each depth, as the trees indexer would on the same documents. */
export class TreeStudy {
  readonly set: TrainingSet;
  readonly #heldOut: Example[];
  readonly #seed: number;
  readonly #questions: Questions;
  readonly #counters = new Map<Analyzer, (analysis: Analysis) => Uint8Array>();

  static async open(training: Example[], heldOut: Example[], seed: number): Promise<TreeStudy> {
    return new TreeStudy(await readTrainingSet(oneByOne(training)), heldOut, seed);
  }

  private constructor(set: TrainingSet, heldOut: Example[], seed: number) {
    this.set = set;
    this.#heldOut = heldOut;
    this.#seed = seed;
    this.#questions = questionsOf(set.matrix, treeSettings({}).minLeaf);
  }

  async grow(topic: number, learner: Learner, pruning: number): Promise<GrownTree[]> {
    const { matrix, topics, words } = this.set;
    // ml-cart's limit counts the job's topics. Our learner seeds each topic by its place among them.
    const [listed, place] = learner === 'ml-cart' ? [[topics[topic]], 0] : [topics, topic];
    const growTo = async (maxDepth: number): Promise<DecisionTree> => {
      const settings = { learner, maxDepth, pruning };
      const set = { matrix, topics: listed };
      return treeFitter({ learner: 'trees', set, settings, seed: this.#seed }, this.#questions)(place);
    };
    // The first fit loads the learner, which is no part of its time.
    await growTo(1);
    const grown: { tree: DecisionTree; milliseconds: number }[] = [];
    for (const depth of DEPTHS) {
      const started = performance.now();
      grown.push({ tree: await growTo(depth), milliseconds: performance.now() - started });
    }
    const heldOut = this.#countHeldOut(
      grown.map(({ tree }) => tree),
      topics[topic].label,
    );
    return grown.map(({ tree, milliseconds }, at) => ({
      depth: DEPTHS[at],
      nodes: tree.map((node) => ({
        ...node,
        givesTopic: givesTopic(node),
        question: node.split && {
          word: words[wordOfColumn(node.split.column)],
          inOpening: isOpeningColumn(node.split.column),
        },
      })),
      training: scoresOf(countTraining(tree)),
      heldOut: scoresOf(heldOut[at]),
      milliseconds,
    }));
  }

  follow(tree: DecisionTree, analysis: Analysis): Descent {
    const path: TreeNode[] = [];
    const walk = { path, counts: this.#count(analysis), words: this.set.words };
    leafOf(tree, walk.counts, path);
    return {
      path: path.map((node) => tree.indexOf(node)),
      steps: explainWalk(walk, analysis)[0],
      spans: spansOfWalk(walk, analysis),
    };
  }

  #countHeldOut(trees: DecisionTree[], label: string): Counts[] {
    const tallies = trees.map(() => ({ hits: 0, suggested: 0, gold: 0 }));
    for (const example of this.#heldOut) {
      const counts = this.#count(example.analysis);
      const gold = Number(hasTopic(example, label));
      trees.forEach((tree, at) => {
        const suggested = Number(givesTopic(leafOf(tree, counts)));
        tallies[at].gold += gold;
        tallies[at].suggested += suggested;
        tallies[at].hits += gold * suggested;
      });
    }
    return tallies;
  }

  #count(analysis: Analysis): Uint8Array {
    const { analyzer } = analysis;
    const count = this.#counters.get(analyzer) ?? columnCounter(this.set.words, analyzer);
    this.#counters.set(analyzer, count);
    return count(analysis);
  }
}

/** The leaves already hold the counts of the documents that they were learned from. */
function countTraining(tree: DecisionTree): Counts {
  const counts = { hits: 0, suggested: 0, gold: tree[0].positives };
  for (const leaf of tree.filter((node) => !node.split && givesTopic(node))) {
    counts.hits += leaf.positives;
    counts.suggested += leaf.rows;
  }
  return counts;
}
