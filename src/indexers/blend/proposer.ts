import { leafOf, probabilityOf } from '../../learn/decision-tree.ts';
import { sigmoid } from '../../learn/ensemble.ts';
import { SketchIndex, sketchRow } from '../../learn/neighbours.ts';
import type { SparseRow } from '../../learn/sparse.ts';
import { LinearScorer } from '../per-topic/linear.ts';
import { bestIndices } from '../selection.ts';
import { Companions } from './companions.ts';
import type { Parts } from './data.ts';
import { EXTRACTORS, type Extract } from './extraction.ts';
import { COLUMN, FEATURE_NAMES, type PartName } from './features.ts';
import { coverage, LabelFinder } from './labels.ts';

/** One document, as the parts read it. */
export interface Evidence extends SparseRow {
  textSize: number;
  extracts: Extract[];
  /** The training topics that a key of an extract stands for. */
  topicsByKey: Map<number, number[]>;
}

export interface Proposal {
  /** -1 for a topic that training never saw. */
  topic: number;
  extract: Extract | undefined;
  proposedBy: PartName[];
}

const QUERY_COLUMNS = 100;
const NEIGHBOURS = 30;
const PROPOSED_BY_EACH = 15;
const LEADERS = 4;
/** Stands for the margin of a topic that has no SVM. */
const NO_MARGIN = -3;

/** Gathers what each part proposes for a document, and what every part says of each proposal. */
export class Proposer {
  readonly svm: LinearScorer;
  /** By topic: its place among those with an SVM and a tree, or -1. */
  readonly learnedPlaces: Int32Array;
  readonly #parts: Parts;
  readonly #labels: LabelFinder;
  readonly #sketches: SketchIndex;
  readonly #companions: Companions;
  /** By column; all zero between calls. */
  readonly #dense: Uint8Array;

  constructor(parts: Parts, width: number) {
    this.#parts = parts;
    this.svm = new LinearScorer(parts.svm);
    this.learnedPlaces = new Int32Array(parts.topics.length).fill(-1);
    parts.learned.forEach((topic, place) => {
      this.learnedPlaces[topic] = place;
    });
    this.#labels = new LabelFinder(parts.topics);
    this.#sketches = new SketchIndex(
      parts.neighbours.map(({ sketch }) => sketch),
      width,
    );
    this.#companions = new Companions(parts.neighbours.map(({ topics }) => topics));
    this.#dense = new Uint8Array(width);
  }

  propose(evidence: Evidence): { proposals: Proposal[]; rows: Float32Array } {
    const { columns, counts } = evidence;
    const { learned, trees, topics } = this.#parts;
    const dense = this.#dense;
    for (let at = 0; at < columns.length; at++) dense[columns[at]] = counts[at];
    const margins = this.svm.margins(columns, counts);
    const bySvm = bestIndices(margins, PROPOSED_BY_EACH);
    const votes = this.#askNeighbours(evidence);
    const voted = [...votes.keys()];
    const byNeighbours = bestIndices(
      [...votes.values()].map(({ share }) => share),
      PROPOSED_BY_EACH,
    ).map((place) => voted[place]);
    const byLabel = this.#labels.find(columns, dense);
    const inLongerLabels = this.#wordsOfLongerLabels(byLabel);
    const proposals = this.#join(
      [
        ['svm', bySvm.map((place) => learned[place])],
        ['neighbours', byNeighbours],
        ['label', byLabel],
      ],
      evidence,
    );

    const bestMargin = margins[bySvm[0]] ?? NO_MARGIN;
    const bestShare = votes.get(byNeighbours[0])?.share ?? 1;
    const leaders = bySvm
      .slice(0, LEADERS)
      .map((place) => ({ topic: learned[place], weight: sigmoid(4 * margins[place]) }));
    const rows = new Float32Array(proposals.length * FEATURE_NAMES.length);
    proposals.forEach(({ topic, extract }, index) => {
      const row = rows.subarray(index * FEATURE_NAMES.length);
      const place = topic < 0 ? -1 : this.learnedPlaces[topic];
      const vote = votes.get(topic);
      row[COLUMN.svmMargin] = place < 0 ? NO_MARGIN : margins[place];
      row[COLUMN.svmLead] = row[COLUMN.svmMargin] - bestMargin;
      row[COLUMN.bestSvmMargin] = bestMargin;
      row[COLUMN.treeScore] = place < 0 ? 0 : probabilityOf(leafOf(trees[place], dense));
      row[COLUMN.neighbourShare] = vote?.share ?? 0;
      row[COLUMN.neighbourLead] = (vote?.share ?? 0) / bestShare;
      row[COLUMN.nearestNeighbour] = vote?.nearest ?? 0;
      row[COLUMN.phrasesScore] = extract?.phrases ?? 0;
      row[COLUMN.wikipediaScore] = extract?.wikipedia ?? 0;
      row[COLUMN.textSize] = evidence.textSize;
      if (topic < 0) return;
      row[COLUMN.topicUses] = Math.min(topics[topic].uses, 5);
      row[COLUMN.topicShare] = topics[topic].uses / this.#parts.documents;
      this.#measureLabel(topic, row);
      row[COLUMN.labelInsideAnother] = Math.min(
        ...topics[topic].words.map((word) => inLongerLabels.get(word) ?? 0),
        9,
      );
      const others = leaders.filter((leader) => leader.topic !== topic);
      const shares = others.map((leader) => this.#companions.share(leader.topic, topic));
      row[COLUMN.companionShare] = Math.max(0, ...shares.map((share, at) => share * others[at].weight));
      row[COLUMN.leaderShare] = others[0]?.weight > 0.5 ? this.#companions.share(topic, others[0].topic) : -1;
    });
    for (const column of columns) dense[column] = 0;
    return { proposals, rows };
  }

  /** A topic that none of these parts' documents has is treated as never seen, as it will be after training. */
  #join(lists: [PartName, number[]][], { extracts, topicsByKey }: Evidence): Proposal[] {
    const isKnown = (topic: number): boolean => this.#parts.topics[topic].uses > 0;
    const known = new Map<number, Proposal>();
    const proposalOf = (topic: number): Proposal => {
      const proposal = known.get(topic) ?? { topic, extract: undefined, proposedBy: [] };
      known.set(topic, proposal);
      return proposal;
    };
    for (const [part, topics] of lists) {
      for (const topic of topics) if (isKnown(topic)) proposalOf(topic).proposedBy.push(part);
    }
    const unseen: Proposal[] = [];
    for (const extract of extracts) {
      const proposedBy = EXTRACTORS.filter((name) => extract[name] > 0);
      const topics = topicsByKey.get(extract.key)?.filter(isKnown) ?? [];
      for (const topic of topics)
        Object.assign(proposalOf(topic), { extract }).proposedBy.push(...proposedBy);
      if (topics.length === 0) unseen.push({ topic: -1, extract, proposedBy });
    }
    return [...known.values(), ...unseen];
  }

  #askNeighbours({ columns, counts }: Evidence): Map<number, { share: number; nearest: number }> {
    const { neighbours, rarities } = this.#parts;
    const cosines = this.#sketches.cosines(sketchRow(columns, counts, rarities, QUERY_COLUMNS));
    const nearest = bestIndices(cosines, NEIGHBOURS, 0);
    const total = nearest.reduce((sum, neighbour) => sum + cosines[neighbour] ** 2, 0);
    const votes = new Map<number, { share: number; nearest: number }>();
    for (const neighbour of nearest) {
      for (const topic of neighbours[neighbour].topics) {
        const vote = votes.get(topic) ?? { share: 0, nearest: cosines[neighbour] };
        vote.share += cosines[neighbour] ** 2 / total;
        votes.set(topic, vote);
      }
    }
    return votes;
  }

  /** By word: how often the text has a known label that the word is only a piece of. */
  #wordsOfLongerLabels(matched: number[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const topic of matched) {
      const { words, parts, uses } = this.#parts.topics[topic];
      const count = uses === 0 ? 0 : Math.min(...words.map((word) => this.#dense[2 * word]));
      for (const word of words.length > 1 ? words : parts)
        counts.set(word, Math.max(counts.get(word) ?? 0, count));
    }
    return counts;
  }

  #measureLabel(topic: number, row: Float32Array): void {
    const { words, parts, kin, matched, matchedRightly } = this.#parts.topics[topic];
    const dense = this.#dense;
    if (words.length === 0) return;
    const count = Math.min(...words.map((word) => dense[2 * word]));
    // A word that no training document has is rarer than any that one has.
    const rarity =
      Math.max(
        ...words.map((word) => this.#parts.rarities[2 * word] || 10 * Math.log(this.#parts.documents)),
      ) / 10;
    row[COLUMN.labelCoverage] = coverage(words, dense);
    row[COLUMN.labelPartCoverage] = coverage(parts, dense);
    row[COLUMN.labelInOpening] = Math.max(coverage(words, dense, 1), 0.9 * coverage(parts, dense, 1));
    row[COLUMN.labelCount] = count;
    row[COLUMN.labelWeight] = (count * rarity) / Math.sqrt(row[COLUMN.textSize] + 1);
    row[COLUMN.labelKinCount] = kin.reduce((sum, word) => sum + dense[2 * word], 0);
    row[COLUMN.labelKinInOpening] = Number(coverage(kin, dense, 1) > 0);
    row[COLUMN.labelPartCount] = parts.reduce(
      (sum, word) => sum + Math.log1p(dense[2 * word]) / parts.length,
      0,
    );
    row[COLUMN.labelWords] = words.length;
    row[COLUMN.labelRarity] = rarity;
    const isMatched = count > 0 || row[COLUMN.labelPartCoverage] === 1 || row[COLUMN.labelKinCount] > 0;
    row[COLUMN.labelPrecision] = isMatched ? (matchedRightly + 0.2) / (matched + 1) : 0;
  }
}
