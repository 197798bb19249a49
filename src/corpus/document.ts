const MAX_BALLOTS = 100;

/** What an indexer reads. */
export interface DocumentText {
  title?: string;
  text: string;
  /** The language that the document says it is in. */
  lang?: string;
}

export interface LabelledText extends DocumentText {
  topics: string[];
  /** Each labeller's own topics, where there were several. */
  annotators?: string[][];
  /** How many people chose each topic, where their own lists are not known. */
  votes?: Record<string, number>;
}

export interface Document extends LabelledText {
  id: string;
  title: string;
  split?: string;
  /** Labels for the topics that are URIs. */
  topicLabels?: Record<string, string>;
}

/** Documents that are read once, in order, so that a corpus need not fit in memory. */
export type Corpus<T = Document> = Iterable<T> | AsyncIterable<T>;

export function tidyTopics(topics: string[]): string[] {
  return [...new Set(topics.map((topic) => topic.trim().normalize()))].filter(Boolean);
}

/** For training only: lists that add up to the votes. They say nothing of who agreed with whom. */
export function ballotsOf({ topics, annotators, votes }: LabelledText): string[][] | undefined {
  if (annotators || !votes) return annotators;
  const most = Object.values(votes).reduce((first, second) => Math.max(first, second), 0);
  const length = Math.min(most, MAX_BALLOTS);
  return Array.from({ length }, (_, at) => topics.filter((topic) => votes[topic] * length > at * most));
}
