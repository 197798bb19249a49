import { sigmoid } from './ensemble.ts';

const BINS = 64;
const STEPS = 50;
/** A topic with few rows keeps close to this slope. */
const USUAL_SLOPE = 2;
const SLOPE_PULL = 1;
/** Keeps the intercept finite for a topic that no row has, or every row. */
const INTERCEPT_PULL = 0.01;

/** The line from scores (0 or more, by row) to the log odds of being one of `positives`: Platt's scaling, on bins. */
export function fitLogistic(
  scores: Float32Array,
  positives: Int32Array,
): { slope: number; intercept: number } {
  let highest = 0;
  for (let row = 0; row < scores.length; row++) if (scores[row] > highest) highest = scores[row];
  const binsPerUnit = highest > 0 ? (BINS - 1) / highest : 0;
  const [rows, hits, sums] = [new Float64Array(BINS), new Float64Array(BINS), new Float64Array(BINS)];
  for (let row = 0; row < scores.length; row++) {
    const bin = (scores[row] * binsPerUnit) | 0;
    rows[bin]++;
    sums[bin] += scores[row];
  }
  for (const row of positives) hits[(scores[row] * binsPerUnit) | 0]++;

  let slope = 0;
  let intercept = Math.log((positives.length + 0.5) / (scores.length - positives.length + 0.5));
  for (let step = 0; step < STEPS; step++) {
    let [bySlope, byIntercept] = [SLOPE_PULL * (slope - USUAL_SLOPE), INTERCEPT_PULL * intercept];
    let [slopeCurve, crossCurve, interceptCurve] = [SLOPE_PULL, 0, INTERCEPT_PULL];
    for (let bin = 0; bin < BINS; bin++) {
      if (rows[bin] === 0) continue;
      const score = sums[bin] / rows[bin];
      const chance = sigmoid(slope * score + intercept);
      const error = rows[bin] * chance - hits[bin];
      const curve = rows[bin] * chance * (1 - chance);
      bySlope += error * score;
      byIntercept += error;
      slopeCurve += curve * score * score;
      crossCurve += curve * score;
      interceptCurve += curve;
    }
    const determinant = slopeCurve * interceptCurve - crossCurve ** 2;
    const slopeStep = (interceptCurve * bySlope - crossCurve * byIntercept) / determinant;
    const interceptStep = (slopeCurve * byIntercept - crossCurve * bySlope) / determinant;
    // Newton's steps overshoot where the curve is flat, so none may move any log odds by more than 3.
    const move = Math.max(Math.abs(interceptStep), Math.abs(interceptStep + slopeStep * highest));
    const share = Math.min(1, 3 / move);
    slope -= share * slopeStep;
    intercept -= share * interceptStep;
    if (move < 0.01) break;
  }
  return { slope: Math.max(0, slope), intercept };
}
