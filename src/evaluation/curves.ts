import { mean, scoreDocument } from './measures.ts';
import { type DocumentResult, type JudgedTopic, keysOf } from './results.ts';

const THRESHOLD_STEPS = 20;
/** The thesis says that a tenth is enough for Maui. */
const TRAINING_SHARES = [0.02, 0.05, 0.1, 0.3];

export interface CurvePoint {
  /** The k, or the threshold. */
  at: number;
  precision: number;
  recall: number;
}

/** Each document keeps its best 1, 2, … k topics. */
export function curveByCount(results: readonly DocumentResult[], k: number): CurvePoint[] {
  return Array.from({ length: k }, (_, last) =>
    pointAt(last + 1, results, (ranked) => ranked.slice(0, last + 1)),
  );
}

/** Each document keeps the ranked topics that score at least the threshold, which goes evenly from the least score to the most. */
export function curveByThreshold(results: readonly DocumentResult[], steps = THRESHOLD_STEPS): CurvePoint[] {
  const scores = Float64Array.from(
    results.flatMap(({ ranked }) => ranked.flatMap(({ score }) => score ?? [])),
  ).sort();
  if (scores.length === 0) return [];
  const [least, most] = [scores[0], scores[scores.length - 1]];
  const lower = Array.from({ length: steps }, (_, step) => least + ((most - least) * step) / steps);
  return [...new Set([...lower, most])].map((threshold) =>
    pointAt(threshold, results, (ranked) => ranked.filter(({ score = least }) => score >= threshold)),
  );
}

/** The smaller numbers of training documents on a learning curve that ends at `available`. */
export function learningSizes(available: number): number[] {
  const sizes = TRAINING_SHARES.map((share) => Math.round(share * available));
  return [...new Set(sizes)].filter((size) => size > 0);
}

function pointAt(
  at: number,
  results: readonly DocumentResult[],
  keep: (ranked: JudgedTopic[]) => JudgedTopic[],
): CurvePoint {
  const scores = results.map(({ ranked, gold }) => scoreDocument(keysOf(keep(ranked)), keysOf(gold)));
  return {
    at,
    precision: mean(scores.map(({ precision }) => precision)),
    recall: mean(scores.map(({ recall }) => recall)),
  };
}
