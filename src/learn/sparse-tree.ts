import type { DecisionTree, TreeNode } from './decision-tree.ts';
import { entropy, informationGain, type Questions } from './questions.ts';
import type { Random } from './random.ts';
import { rowCount, rowLength, rowOf, type SparsePattern } from './sparse.ts';
import { leafCost, pruneTree, splitPrice } from './tree-pruning.ts';

export interface TreeTarget {
  /** The positive rows. */
  rows: Int32Array;
  /** Columns that are likely to matter before any row is seen. */
  favoured: number[];
}

export interface TreeOptions {
  maxDepth: number;
  /** The fewest rows in a leaf. */
  minLeaf: number;
  /** How many false hits a split must save to be kept. 0 keeps every split. */
  pruning: number;
}

/** Per question, how many of a node's negative and positive rows say yes. Valid only for the node's candidates. */
type Tally = [negatives: Int32Array, positives: Int32Array];

interface Growing {
  index: number;
  depth: number;
  /** The mark that this node's rows have in `#groupOf`. */
  group: number;
  /** Holds the node's rows among others, so that the larger child need not copy them. */
  superset: Int32Array;
  /** The questions still worth asking. */
  candidates: Int32Array;
}

// All in nats of information gain.
const MIN_GAIN = 2;
const FAVOUR = 6;
/** A question that tells much about all the rows is less likely to fit a node by chance. */
const ROOT_EVIDENCE = 2;
/** A yes that speaks against the positives is more often chance than one that speaks for them. */
const CONTRARY_COST = 10;

/** Grows entropy trees on one set of questions. It keeps buffers, but no tree depends on those before it. */
export class SparseTreeLearner {
  readonly #questions: Questions;
  readonly #options: TreeOptions;
  readonly #allRows: Int32Array;
  readonly #labels: Uint8Array;
  readonly #groupOf: Int32Array;
  /** By question: what is added to its gain when questions are compared. */
  readonly #bonus: Float32Array;
  /** A node passes its tally on to its larger child, so there are at most log₂(rows) of these. */
  readonly #tallies: Tally[] = [];
  readonly #found: Int32Array;
  readonly #commonestFirst: Int32Array;
  #tree: DecisionTree = [];
  #minGain = 0;
  #price = 0;

  constructor(questions: Questions, options: TreeOptions) {
    const height = rowCount(questions.byRow);
    this.#questions = questions;
    this.#options = options;
    this.#allRows = Int32Array.from({ length: height }, (_, row) => row);
    this.#labels = new Uint8Array(height);
    this.#groupOf = new Int32Array(height);
    this.#bonus = new Float32Array(questions.byRow.width);
    this.#found = new Int32Array(questions.byRow.width + 1);
    this.#commonestFirst = longestRowsFirst(questions.byQuestion);
  }

  /** `random` settles ties between questions. */
  fit(target: TreeTarget, random: Random): DecisionTree {
    const root = { rows: this.#allRows.length, positives: target.rows.length };
    if (root.positives === 0 || root.positives === root.rows) return [root];
    this.#tree = [root];
    // A handful of rows holds too little entropy for the usual demand.
    this.#minGain = Math.min(MIN_GAIN, entropy(this.#questions.nLogN, root.rows, root.positives) / 4);
    this.#price = splitPrice(root, this.#options.pruning);
    this.#groupOf.fill(0);
    this.#labels.fill(0);
    for (const row of target.rows) this.#labels[row] = 1;
    const candidates = this.#tallyRoot(target);
    this.#grow(
      { index: 0, depth: 0, group: 0, superset: this.#allRows, candidates: candidates.slice() },
      0,
      random,
    );
    clear(this.#tally(0), candidates);
    return pruneTree(this.#tree, this.#price);
  }

  /** Reads only the positive rows and the commonest questions, so that a rare topic is cheap in any vocabulary. */
  #tallyRoot({ rows, favoured }: TreeTarget): Int32Array {
    const { byRow, byQuestion, column, nLogN } = this.#questions;
    const root = this.#tree[0];
    const [negatives, positives] = this.#tally(0);
    const found = this.#found;
    let size = 0;
    for (const row of rows) {
      for (let at = byRow.rowStarts[row], end = byRow.rowStarts[row + 1]; at < end; at++) {
        const question = byRow.columns[at];
        found[size] = question;
        size += +(positives[question]++ === 0);
      }
    }
    for (let at = 0; at < size; at++) {
      const question = found[at];
      const yeses = rowLength(byQuestion, question);
      const hits = positives[question];
      negatives[question] = yeses - hits;
      const gain = speaksAgainst(root, yeses, hits) ? 0 : informationGain(nLogN, root, yeses, hits);
      const favour = favoured.includes(column[question]) ? FAVOUR : 0;
      this.#bonus[question] = ROOT_EVIDENCE * Math.log(((1 + gain) * hits) / yeses) + favour;
    }
    // A question to which no positive row and few others say yes cannot gain enough.
    const fewYeses = (this.#minGain * (root.rows - root.positives)) / root.positives / 2;
    for (let at = 0; at < byRow.width; at++) {
      const question = this.#commonestFirst[at];
      const yeses = rowLength(byQuestion, question);
      if (yeses < fewYeses) break;
      if (positives[question] > 0) continue;
      found[size++] = question;
      negatives[question] = yeses;
    }
    return found.slice(0, size);
  }

  #grow(start: Growing, level: number, random: Random): void {
    const { column, atLeast, byQuestion } = this.#questions;
    const tree = this.#tree;
    const tally = this.#tally(level);
    for (let growing = start; growing.depth < this.#options.maxDepth; ) {
      const node = tree[growing.index];
      const question = this.#bestQuestion(growing, tally, random);
      if (question < 0) return;
      const positives = tally[1][question];
      const yes: TreeNode = { rows: tally[0][question] + positives, positives };
      const no: TreeNode = { rows: node.rows - yes.rows, positives: node.positives - positives };
      const split = {
        column: column[question],
        atLeast: atLeast[question],
        no: tree.length,
        yes: tree.length + 1,
      };
      node.split = split;
      tree.push(no, yes);
      if (leafCost(yes) <= this.#price && leafCost(no) <= this.#price) return;

      const depth = growing.depth + 1;
      const yesRows = this.#regroup(rowOf(byQuestion, question), growing.group, split.yes);
      const yesSide = { ...growing, depth, index: split.yes, group: split.yes, superset: yesRows };
      const noSide = { ...growing, depth, index: split.no };
      const [smaller, larger] = yes.rows <= no.rows ? [yesSide, noSide] : [noSide, yesSide];
      if (smaller === noSide) noSide.superset = this.#regroup(noSide.superset, noSide.group, noSide.group);
      const smallerTally = this.#tally(level + 1);
      const found = this.#count(smaller.superset, smallerTally);
      subtract(tally, smallerTally, found.length < larger.candidates.length ? found : larger.candidates);
      this.#grow({ ...smaller, candidates: found.slice() }, level + 1, random);
      clear(smallerTally, found);
      growing = larger;
    }
  }

  /** The best question, or −1. Drops the candidates that are of no more use. */
  #bestQuestion(growing: Growing, [negatives, positives]: Tally, random: Random): number {
    const node = this.#tree[growing.index];
    const { candidates } = growing;
    const { minLeaf } = this.#options;
    const bonus = this.#bonus;
    const { nLogN } = this.#questions;
    const minGain = this.#minGain;
    if (leafCost(node) <= this.#price) return -1;
    let best = -1;
    let bestMerit = -Infinity;
    let ties = 0;
    let kept = 0;
    for (let at = 0; at < candidates.length; at++) {
      const question = candidates[at];
      const hits = positives[question];
      const yeses = hits + negatives[question];
      if (yeses < minLeaf || node.rows - yeses < minLeaf) continue;
      const gain = informationGain(nLogN, node, yeses, hits);
      if (hits > 0 || gain >= minGain) candidates[kept++] = question;
      if (gain < minGain) continue;
      const merit = gain + (speaksAgainst(node, yeses, hits) ? -CONTRARY_COST : bonus[question]);
      if (merit < bestMerit) continue;
      ties = merit === bestMerit ? ties + 1 : 1;
      if (ties === 1 || random() * ties < 1) best = question;
      bestMerit = merit;
    }
    growing.candidates = candidates.subarray(0, kept);
    return best;
  }

  /** Moves those of `rows` that are in one group to another, and lists them. */
  #regroup(rows: Int32Array, from: number, to: number): Int32Array {
    const groupOf = this.#groupOf;
    const moved = new Int32Array(rows.length);
    let size = 0;
    for (let at = 0; at < rows.length; at++) {
      if (groupOf[rows[at]] !== from) continue;
      groupOf[rows[at]] = to;
      moved[size++] = rows[at];
    }
    return moved.subarray(0, size);
  }

  /** Counts rows into an empty tally, and lists the questions that they say yes to. */
  #count(rows: Int32Array, tally: Tally): Int32Array {
    const { rowStarts, columns } = this.#questions.byRow;
    const found = this.#found;
    let size = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const counts = tally[this.#labels[row]];
      const others = tally[1 - this.#labels[row]];
      for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) {
        const question = columns[at];
        found[size] = question;
        size += +((counts[question]++ | others[question]) === 0);
      }
    }
    return found.slice(0, size);
  }

  #tally(level: number): Tally {
    const { width } = this.#questions.byRow;
    this.#tallies[level] ??= [new Int32Array(width), new Int32Array(width)];
    return this.#tallies[level];
  }
}

/** A counting sort. */
function longestRowsFirst(pattern: SparsePattern): Int32Array {
  const order = new Int32Array(rowCount(pattern));
  const places = new Int32Array(pattern.width + 2);
  const rank = (row: number): number => pattern.width - rowLength(pattern, row);
  for (let row = 0; row < order.length; row++) places[rank(row) + 1]++;
  for (let at = 1; at < places.length; at++) places[at] += places[at - 1];
  for (let row = 0; row < order.length; row++) order[places[rank(row)]++] = row;
  return order;
}

function speaksAgainst(node: TreeNode, yeses: number, hits: number): boolean {
  return hits * node.rows <= yeses * node.positives;
}

/** Taking the smaller child from its parent leaves the larger child's tally, without reading its rows. */
function subtract(parent: Tally, child: Tally, questions: Int32Array): void {
  parent.forEach((counts, label) => {
    const moved = child[label];
    for (let at = 0; at < questions.length; at++) counts[questions[at]] -= moved[questions[at]];
  });
}

function clear(tally: Tally, questions: Int32Array): void {
  for (const counts of tally) {
    for (let at = 0; at < questions.length; at++) counts[questions[at]] = 0;
  }
}
