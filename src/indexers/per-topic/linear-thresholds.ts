import { sigmoid } from '../../learn/ensemble.ts';
import { type LinearModel, LinearScorer } from '../../learn/linear-model.ts';
import { seededRandom, shuffle } from '../../learn/random.ts';
import { rowCount, selectRows, sparseRow } from '../../learn/sparse.ts';
import { LEAST_THRESHOLD, ThresholdSearch, type Thresholds } from '../../learn/thresholds.ts';
import type { TrainingContext } from '../contract.ts';
import type { TopicSet } from './jobs.ts';
import { fitLinear, type LinearLearner } from './linear.ts';

/** Log odds for each unit of margin. */
export const STEEPNESS: Record<LinearLearner, number> = { svm: 4, bayes: 1 };

const HELD_OUT_SHARE = 0.2;
/** Two thresholds need no more documents than this. */
const MAX_TRIAL_ROWS = 30_000;

export function scoreOf(learner: LinearLearner, margin: number): number {
  return sigmoid(STEEPNESS[learner] * margin);
}

/** Best first: the topics that score at least `least`, and that the text's words speak for. A bias alone gives none. */
export function supportedTopics(
  learner: LinearLearner,
  { topics }: LinearModel,
  margins: Float32Array,
  least: number,
): number[] {
  const floor = Math.log(least / (1 - least)) / STEEPNESS[learner];
  const found: number[] = [];
  for (let topic = 0; topic < margins.length; topic++) {
    if (margins[topic] >= floor && margins[topic] > Math.fround(topics[topic].bias)) found.push(topic);
  }
  return found.sort((a, b) => margins[b] - margins[a]);
}

/** Fits a trial model to most of the documents, and finds the thresholds that do best on the rest. */
export async function chooseThresholds(
  learner: LinearLearner,
  { matrix, topics }: TopicSet,
  context: TrainingContext,
): Promise<Thresholds> {
  const rows = Array.from({ length: rowCount(matrix) }, (_, row) => row);
  const kept = shuffle(rows, seededRandom(context.seed, -1)).slice(0, MAX_TRIAL_ROWS);
  const heldOut = new Map(
    kept.splice(0, Math.floor(HELD_OUT_SHARE * kept.length)).map((row) => [row, new Set<number>()]),
  );
  const places = new Int32Array(rows.length).fill(-1);
  kept
    .sort((a, b) => a - b)
    .forEach((row, place) => {
      places[row] = place;
    });
  const trialTopics = topics.map((topic, number) => {
    for (const row of topic.rows) heldOut.get(row)?.add(number);
    return { ...topic, rows: topic.rows.map((row) => places[row]).filter((place) => place >= 0) };
  });
  const model = await fitLinear(
    learner,
    { matrix: selectRows(matrix, kept), topics: trialTopics },
    {
      ...context,
      onProgress: (progress) => context.onProgress({ ...progress, stage: 'Choosing thresholds' }),
    },
  );

  const scorer = new LinearScorer(model);
  const search = new ThresholdSearch();
  let answers = 0;
  for (const [row, truth] of heldOut) {
    const { columns, counts } = sparseRow(matrix, row);
    const margins = scorer.margins(columns, counts);
    supportedTopics(learner, model, margins, LEAST_THRESHOLD).forEach((topic, rank) => {
      search.add(scoreOf(learner, margins[topic]), rank === 0, truth.has(topic));
    });
    answers += truth.size;
  }
  return search.choose(answers);
}
