import type { CollectionOptions } from '../../corpus/collection.ts';
import type { Explanation } from '../../indexers/contract.ts';
import type { IndexerName } from '../../indexers/registry.ts';
import type { ProgressListener } from '../../progress.ts';
import type { Saving } from '../../storage/project/saver.ts';
import type { Span } from '../../text/analysis.ts';

export type { SavedProject } from '../../storage/project/database.ts';
export type { StorageUse } from '../../storage/site-data.ts';

// Plain data between the Collection view and its worker. A document is named by its `place`, the order in
// which it was imported, and a topic by its label, in any letter case.

export interface JobOptions {
  onProgress?: ProgressListener;
  /** The call then rejects with the signal's reason, and what was done by then is kept. */
  signal?: AbortSignal;
}

/** One training, scored on labelled documents that it did not see. */
export interface TrainingRound {
  indexer: IndexerName;
  time: number;
  trainedOn: number;
  heldOut: number;
  /** Shares from 0 to 1. Absent when too few documents are labelled to hold any out. */
  score?: { precision: number; recall: number; f1: number };
  /** The F1 of the previous model or indexer on these same documents, which makes the fair comparison. */
  f1Before?: number;
}

export interface CollectionState {
  id: string;
  name: string;
  /** Grows whenever rows or counts may have changed. */
  revision: number;
  documents: number;
  tagged: number;
  reviewed: number;
  /** Documents that training can use: those with given or accepted topics. */
  labelled: number;
  vocabulary?: { name: string; concepts: number };
  model?: { indexer: IndexerName };
  /** What the last tagging used. */
  taggedWith?: Tagger;
  /** Oldest first. */
  history: TrainingRound[];
  banned: string[];
  /** What `undo` would take back: `Reject “peat”`. */
  undo?: string;
  saving: Saving;
  /** Closing the page now would lose something that is neither saved nor exported. */
  hasUnsavedWork: boolean;
}

/** An indexer that works untrained, or the project's model. */
export type Tagger = IndexerName | 'model';

export type ImportOptions = Pick<CollectionOptions, 'tables' | 'folderTopics'>;

export interface ImportReport {
  added: number;
  /** Already in the project, so left out. */
  duplicates: number;
  skipped: { path: string; reason: string }[];
  /** The name of a vocabulary that was among the files, and is now the project's. */
  vocabulary?: string;
}

export interface TaggingReport {
  tagged: number;
  /** Documents that got a `problem` in place of topics. */
  refused: number;
}

export interface Query {
  /** Each must begin a word of the document's name, title or text. */
  words?: string;
  /** The document has all of these. */
  topics?: string[];
  unreviewedOnly?: boolean;
  order?: 'imported' | 'uncertain';
}

export interface TopicCount {
  label: string;
  documents: number;
}

export interface QueryResult {
  total: number;
  /** The commonest topics among the matches, at most 200. */
  topics: TopicCount[];
  distinctTopics: number;
}

export interface RowTopic {
  label: string;
  uri?: string;
  /** Where the indexer suggested it. */
  score?: number;
  /** `given` came with the file. `accepted` includes those that the user added. */
  status: 'given' | 'suggested' | 'accepted' | 'rejected';
}

export interface Row {
  place: number;
  id: string;
  title: string;
  /** The text's opening. */
  excerpt: string;
  /** Rejected ones too, but no banned ones. A decision does not change their order. */
  topics: RowTopic[];
  reviewed: boolean;
  /** Why it could not be tagged. */
  problem?: string;
}

export interface DocumentView extends Row {
  text: string;
}

export interface TopicEvidence {
  label: string;
  /** In the document's `text`; at most 300. */
  spans: Span[];
  /** Absent for a topic that the current indexer does not suggest. */
  explanation?: Explanation;
}

export type Edit =
  /** `add` takes any label or URI. `reset` takes a decision back. */
  | { kind: 'accept' | 'reject' | 'add' | 'reset'; place: number; label: string }
  | { kind: 'ban' | 'unban'; label: string }
  /** Marking a document as reviewed accepts the suggestions that were not rejected. */
  | { kind: 'review'; place: number; reviewed: boolean };

export interface Occurrence {
  place: number;
  /** The document's title, or its id. */
  title: string;
  before: string;
  /** Empty where the topic is assigned but not named; `after` is then the text's opening. */
  match: string;
  after: string;
}
