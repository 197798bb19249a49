import { trainBoosted } from '../../learn/boosting.ts';
import { type Ensemble, sigmoid } from '../../learn/ensemble.ts';
import { EnsembleScorer } from '../../learn/ensemble-scorer.ts';
import { seededRandom, shuffle } from '../../learn/random.ts';
import { rowCount, sparseRow } from '../../learn/sparse.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import type { Example, TrainingContext } from '../contract.ts';
import { wordOfColumn } from '../per-topic/columns.ts';
import { readAllTopics } from '../per-topic/training-set.ts';
import { stackRows } from '../ranking/training-set.ts';
import { type BlendData, columnsUsed } from './data.ts';
import { topicsByKeyOf } from './extraction.ts';
import { BLEND_FEATURES, FEATURE_NAMES } from './features.ts';
import { labelsOf } from './labels.ts';
import { type BlendSet, blendSetOf, fitParts } from './parts.ts';
import { Proposer } from './proposer.ts';
import { type SampledDocument, sampling } from './sample.ts';

const FOLDS = 5;
/** Each fold fits every topic again, so the rest are skipped once the combiner has this many topics to learn from. */
const ENOUGH_LABELS = 16_000;
/** One document in so many is kept from the combiner, to choose the threshold on. */
const THRESHOLD_STEP = 4;

interface ScoredDocument {
  rows: Float32Array;
  labels: Float32Array;
  weight: number;
  /** Its topics, proposed or not. */
  gold: number;
}

export async function trainBlend(
  examples: AsyncIterable<Example>,
  context: TrainingContext,
): Promise<BlendData> {
  const sample: SampledDocument[] = [];
  const { set: plain, analyzers } = await readAllTopics(
    sampling(examples, sample, seededRandom(context.seed)),
  );
  const set = blendSetOf(plain, labelsOf(plain.topics, analyzers, plain.words));

  const scored = await scoreOutOfFold(set, shuffle(sample, seededRandom(context.seed, 1)), context);
  const isHeldOut = (_: ScoredDocument, index: number): boolean => index % THRESHOLD_STEP === 0;
  const trial = fitCombiner(
    scored.filter((document, index) => !isHeldOut(document, index)),
    50,
    staged(context, 'Choosing the threshold'),
  );
  const threshold = thresholdFor(trial, scored.filter(isHeldOut));
  const ensemble = fitCombiner(scored, 150, staged(context, 'Learning to combine'));
  const parts = await fitParts(set, [...set.topicsOfRow.keys()], context);

  const needed = new Set(columnsUsed(parts).map(wordOfColumn));
  const rarest = parts.rarities.reduce((most, rarity) => Math.max(most, rarity), 0);
  const words = set.words.map((key, word) =>
    needed.has(word) || parts.rarities[2 * word] < rarest ? key : '',
  );
  return { words, parts, features: FEATURE_NAMES, ensemble, threshold };
}

function staged(context: TrainingContext, stage: string): TrainingContext {
  return { ...context, onProgress: (progress) => context.onProgress({ ...progress, stage }) };
}

/** Each sampled document's proposals, from parts that never saw it. Of a large corpus one fold holds them all. */
async function scoreOutOfFold(
  set: BlendSet,
  sample: SampledDocument[],
  context: TrainingContext,
): Promise<ScoredDocument[]> {
  const folds = Math.ceil((FOLDS * sample.length) / rowCount(set.matrix));
  const keys = new Map<Analyzer, Map<number, number[]>>();
  const scored: ScoredDocument[] = [];
  for (let fold = 0, labels = 0; fold < folds && labels < ENOUGH_LABELS; fold++) {
    const heldOut = sample.filter((_, index) => index % folds === fold);
    if (heldOut.length === 0) continue;
    const absent = new Set(heldOut.map(({ row }) => row));
    const rows = [...set.topicsOfRow.keys()].filter((row) => !absent.has(row));
    const parts = await fitParts(set, rows, staged(context, `Learning fold ${fold + 1} of up to ${folds}`));
    const proposer = new Proposer(parts, 2 * set.words.length);
    for (const { row, analyzer, textSize, extracts, goldKeys } of heldOut) {
      const topicsByKey = keys.get(analyzer) ?? topicsByKeyOf(set.topics, analyzer);
      keys.set(analyzer, topicsByKey);
      const { proposals, rows: features } = proposer.propose({
        ...sparseRow(set.matrix, row),
        textSize,
        extracts,
        topicsByKey,
      });
      const gold = set.topicsOfRow[row];
      labels += gold.length;
      const marks = Float32Array.from(proposals, ({ topic, extract }) =>
        Number(topic < 0 ? goldKeys.has(extract?.key ?? -1) : gold.includes(topic)),
      );
      scored.push({ rows: features, labels: marks, weight: 1, gold: gold.length });
    }
  }
  return scored;
}

function fitCombiner(
  documents: ScoredDocument[],
  trees: number,
  { seed, onProgress }: TrainingContext,
): Ensemble {
  return trainBoosted(stackRows(documents, FEATURE_NAMES.length), {
    trees,
    depth: 5,
    learningRate: 10 / trees,
    minLeafWeight: 0.5,
    l2: 3,
    rowShare: documents.length > 1000 ? 0.1 : 0.6,
    featureShare: 0.5,
    monotone: FEATURE_NAMES.map((name) => BLEND_FEATURES[name][1]),
    random: seededRandom(seed, 2),
    onProgress,
  });
}

function thresholdFor(ensemble: Ensemble, documents: ScoredDocument[]): number {
  const { rows, labels } = stackRows(documents, FEATURE_NAMES.length);
  const scores = new EnsembleScorer(ensemble).margins(rows).map(sigmoid);
  const gold = documents.reduce((sum, document) => sum + document.gold, 0);
  let best = 0;
  for (let cut = 0.05; cut < 0.6; cut += 0.05) {
    const given = labels.filter((_, row) => scores[row] > cut);
    best = Math.max(best, (2 * given.reduce((hits, label) => hits + label, 0)) / (given.length + gold));
  }
  // For calibrated scores the best threshold is half the best F1, which is steadier than the best cut itself.
  return Math.max(0.1, best / 2);
}
