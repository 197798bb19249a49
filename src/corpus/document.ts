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
