import type { IndexerName } from '../indexers/registry.ts';
import type { PooledSuggestion } from './rating.ts';

const Z_95 = 1.959964;

export interface RatedShare {
  indexer: IndexerName;
  rated: number;
  good: number;
  /** Absent while none of its suggestions is rated. */
  estimate?: { share: number; low: number; high: number };
}

/** A verdict, kept under its suggestion's key, counts for every indexer that made the suggestion. */
export function ratedShares(
  indexers: IndexerName[],
  suggestions: PooledSuggestion[],
  verdicts: ReadonlyMap<string, boolean>,
): RatedShare[] {
  return indexers.map((indexer) => {
    const rated = suggestions.filter(({ key, sources }) => sources.includes(indexer) && verdicts.has(key));
    const good = rated.filter(({ key }) => verdicts.get(key)).length;
    return { indexer, rated: rated.length, good, estimate: wilson(good, rated.length) };
  });
}

/** Wilson's 95% score interval, which stays sound for few trials and for shares near 0 or 1. */
function wilson(successes: number, trials: number): RatedShare['estimate'] {
  if (trials === 0) return undefined;
  const share = successes / trials;
  const centre = (successes + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt(successes * (1 - share) + Z_95 ** 2 / 4)) / (trials + Z_95 ** 2);
  return { share, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
