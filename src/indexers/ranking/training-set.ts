import type { TrainingRows } from '../../learn/boosting.ts';
import { hashText } from '../../text/hashing.ts';
import type { Example } from '../contract.ts';
import type { CandidateFinder } from './candidates.ts';
import type { FeatureRows, RowLayout, Training } from './rows.ts';
import { type Ballot, Tallies } from './tallies.ts';

/** All that training keeps of a document. */
export interface LabelledRows extends FeatureRows {
  labels: Float32Array;
  hash: number;
  labellers: number;
  /** How much each of its rows counts. */
  weight: number;
}

const FOLDS = 10;
/** Where there were several labellers, being a topic earns this much of a label, and their votes the rest. */
const CHOSEN = 0.25;

export function labelRows(
  { analysis, topics, annotators = [] }: Omit<Example, 'resources'>,
  find: CandidateFinder,
  layout: RowLayout,
): LabelledRows {
  const candidates = find(analysis);
  const [chosen, ...votes] = [topics, ...annotators].map(
    (list) => new Set(list.flatMap((topic) => candidates.meantBy(topic))),
  );
  const counts = candidates.list.map((candidate) => votes.filter((vote) => vote.has(candidate)).length);
  const most = counts.reduce((first, second) => Math.max(first, second), 0);
  const labels = Float32Array.from(candidates.list, (candidate, index) => {
    const isChosen = Number(chosen.has(candidate));
    return most === 0 ? isChosen : CHOSEN * isChosen + ((1 - CHOSEN) * counts[index]) / most;
  });
  return {
    ...layout.measure(analysis, candidates),
    labels,
    hash: hashText(analysis.text, 0),
    labellers: Math.max(1, annotators.length),
    weight: 1,
  };
}

function ballotOf({ tallyKeys, labels }: LabelledRows): Ballot {
  const aspects = tallyKeys.length / labels.length;
  const ballot: Ballot = new Map();
  tallyKeys.forEach((key, index) => {
    ballot.set(key, ballot.get(key) || labels[Math.floor(index / aspects)] >= CHOSEN);
  });
  return ballot;
}

export interface TallyOptions {
  training: Training;
  layout: RowLayout;
  keeps(seen: number, chosen: number): boolean;
}

/**
 * Tallies the documents, and gives each row the tallies of the other folds. Taking out only the row's own
 * document is not enough: among rows with one key, the lower tally would then mark the chosen ones.
 */
export function tallyOutOfFold(documents: LabelledRows[], options: TallyOptions): Tallies {
  const tallies = new Tallies();
  for (const document of documents) tallies.count(ballotOf(document));
  for (let fold = 0; fold < FOLDS; fold++) {
    // By hash, so that two copies of one text share a fold.
    const heldOut = documents.filter(({ hash }) => (hash >>> 0) % FOLDS === fold);
    fillWithout(tallies, heldOut, heldOut, options);
  }
  return tallies;
}

/** Fills the tally features of `targets` as if `absent` had never been counted. */
export function fillWithout(
  tallies: Tallies,
  absent: LabelledRows[],
  targets: LabelledRows[],
  { training, layout, keeps }: TallyOptions,
): void {
  const ballots = absent.map(ballotOf);
  for (const ballot of ballots) tallies.count(ballot, -1);
  for (const document of targets) layout.addTallies(document, training, tallies, keeps);
  for (const ballot of ballots) tallies.count(ballot);
}

export function stackRows(
  documents: Pick<LabelledRows, 'rows' | 'labels' | 'weight'>[],
  width: number,
): Required<TrainingRows> {
  const size = documents.reduce((sum, { labels }) => sum + labels.length, 0);
  const stacked = {
    rows: new Float32Array(size * width),
    width,
    labels: new Float32Array(size),
    weights: new Float32Array(size),
  };
  let at = 0;
  for (const { rows, labels, weight } of documents) {
    stacked.rows.set(rows, at * width);
    stacked.labels.set(labels, at);
    stacked.weights.fill(weight, at, at + labels.length);
    at += labels.length;
  }
  return stacked;
}
