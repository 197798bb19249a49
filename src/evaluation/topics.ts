import { type Counts, countByTopic, type Scores, scoresOf } from './measures.ts';
import { answerOf, type DocumentResult, type KeyedTopic } from './results.ts';

export interface TopicResult extends KeyedTopic, Counts, Scores {
  /** Documents that were given the topic and do not have it. */
  falseHits: number;
  /** Documents that have it and were not given it. */
  misses: number;
}

/** Every topic that is gold or was given, commonest first. A gold topic keeps the corpus's spelling. */
export function resultsByTopic(results: readonly DocumentResult[]): TopicResult[] {
  const spellings = [...results.flatMap(({ ranked }) => ranked), ...results.flatMap(({ gold }) => gold)];
  const labels = new Map(spellings.map(({ key, label }) => [key, label]));
  return [...countByTopic(results.map(answerOf))]
    .map(([key, counts]) => ({
      key,
      label: labels.get(key) ?? key,
      ...counts,
      ...scoresOf(counts),
      falseHits: counts.suggested - counts.hits,
      misses: counts.gold - counts.hits,
    }))
    .sort((first, second) => second.gold - first.gold || second.suggested - first.suggested);
}

export function commonest(
  topics: readonly TopicResult[],
  mistake: 'falseHits' | 'misses',
  count: number,
): TopicResult[] {
  return topics
    .filter((topic) => topic[mistake] > 0)
    .sort((first, second) => second[mistake] - first[mistake])
    .slice(0, count);
}
