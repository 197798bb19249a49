// Every measure takes topic keys (see matching.ts), counts a repeated key once, and gives shares from 0 to 1.

type Keys = readonly string[];

export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface Counts {
  hits: number;
  suggested: number;
  gold: number;
}

export interface Spread {
  mean: number;
  /** The sample standard deviation. */
  deviation: number;
}

/** 0 when there is nothing to divide by: giving no topics earns no precision. */
function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function scoresOf({ hits, suggested, gold }: Counts): Scores {
  return {
    precision: share(hits, suggested),
    recall: share(hits, gold),
    f1: share(2 * hits, suggested + gold),
  };
}

function firstDistinct(keys: Keys, k: number): string[] {
  return [...new Set(keys)].slice(0, k);
}

export function countHits(suggested: Keys, gold: Keys, k = Infinity): Counts {
  const wanted = new Set(gold);
  const given = firstDistinct(suggested, k);
  return { hits: given.filter((key) => wanted.has(key)).length, suggested: given.length, gold: wanted.size };
}

/** Precision, recall and F1 of the first `k` suggestions for one document. */
export function scoreDocument(suggested: Keys, gold: Keys, k = Infinity): Scores {
  return scoresOf(countHits(suggested, gold, k));
}

/** Normalised discounted cumulative gain: a hit at rank r earns 1 ÷ log₂(r + 1), against the best order's sum. */
export function ndcg(suggested: Keys, gold: Keys, k: number): number {
  const wanted = new Set(gold);
  const gain = (keys: Keys): number =>
    firstDistinct(keys, k).reduce(
      (sum, key, rank) => sum + (wanted.has(key) ? 1 / Math.log2(rank + 2) : 0),
      0,
    );
  return share(gain(suggested), gain(gold));
}

/** Rolling's 2C ÷ (A + B), for two sets of sizes A and B that share C topics. */
export function rollingConsistency(first: Keys, second: Keys): number {
  return scoreDocument(first, second).f1;
}

/** One document's mean consistency between a set of topics and each labeller's. */
export function consistencyWith(topics: Keys, labellers: readonly Keys[]): number {
  return mean(labellers.map((theirs) => rollingConsistency(topics, theirs)));
}

/** One document's mean consistency between each labeller and the others. */
export function consistencyAmong(labellers: readonly Keys[]): number {
  return mean(
    labellers.map((own, index) =>
      consistencyWith(
        own,
        labellers.filter((_, other) => other !== index),
      ),
    ),
  );
}

export function mean(values: readonly number[]): number {
  return share(
    values.reduce((sum, value) => sum + value, 0),
    values.length,
  );
}

export function spread(values: readonly number[]): Spread {
  const centre = mean(values);
  const squares = values.reduce((sum, value) => sum + (value - centre) ** 2, 0);
  return { mean: centre, deviation: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0 };
}

export interface Answer {
  suggested: Keys;
  gold: Keys;
}

/** For each topic, how many documents were given it, have it, and both. */
export function countByTopic(answers: readonly Answer[]): Map<string, Counts> {
  const topics = new Map<string, Counts>();
  const countsOf = (key: string): Counts => {
    const counts = topics.get(key) ?? { hits: 0, suggested: 0, gold: 0 };
    topics.set(key, counts);
    return counts;
  };
  for (const { suggested, gold } of answers) {
    const wanted = new Set(gold);
    for (const key of wanted) countsOf(key).gold++;
    for (const key of new Set(suggested)) {
      countsOf(key).suggested++;
      if (wanted.has(key)) countsOf(key).hits++;
    }
  }
  return topics;
}

/** Every decision counts the same, so common topics weigh most. */
export function microScores(topics: Iterable<Counts>): Scores {
  const total = { hits: 0, suggested: 0, gold: 0 };
  for (const { hits, suggested, gold } of topics) {
    total.hits += hits;
    total.suggested += suggested;
    total.gold += gold;
  }
  return scoresOf(total);
}

/** Every gold topic counts the same. Topics that no document has are left out: an extractor's are endless. */
export function macroF1(topics: Iterable<Counts>): number {
  return mean([...topics].filter(({ gold }) => gold > 0).map((counts) => scoresOf(counts).f1));
}
