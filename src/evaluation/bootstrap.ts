import { seededRandom } from '../learn/random.ts';
import { mean } from './measures.ts';

const RESAMPLES = 1000;
/** Left out at each end of a 95% interval. */
const TAIL = 0.025;

/** A mean over documents, and what it is on other draws of as many documents, with replacement. */
export interface Resampled {
  mean: number;
  draws: number[];
}

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

/** One seed draws the same documents from every list of one length, which is what pairs two indexers' draws. */
export function resample(values: readonly number[], seed: number): Resampled {
  const random = seededRandom(seed);
  const draw = (): number => mean(values.map(() => values[Math.floor(random() * values.length)]));
  return { mean: mean(values), draws: Array.from({ length: RESAMPLES }, draw) };
}

/** The middle 95% of the draws. */
export function intervalOf({ mean, draws }: Resampled): Interval {
  const sorted = Float64Array.from(draws).sort();
  const outside = Math.floor(TAIL * sorted.length);
  return { mean, low: sorted[outside], high: sorted[sorted.length - 1 - outside] };
}

/** The paired interval of `first` − `second`, which were scored on the same documents and resampled with one seed. */
export function differenceOf(first: Resampled, second: Resampled): Interval {
  const draws = first.draws.map((value, draw) => value - second.draws[draw]);
  return intervalOf({ mean: first.mean - second.mean, draws });
}
