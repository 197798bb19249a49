import type { GenericSchema } from 'valibot';
import type { ProgressListener } from '../progress.ts';
import type { Analysis, Span } from '../text/analysis.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { TopicRunner } from './per-topic/jobs.ts';
import type { LanguageResources } from './resources.ts';

export interface ExplanationRow {
  label: string;
  /** The arithmetic, or the value that was seen. */
  detail?: string;
  value?: number;
  /** Marks the row that won, among alternatives. */
  chosen?: boolean;
}

export interface ExplanationSection {
  heading: string;
  note?: string;
  /** How to draw the values: as pushes up and down, as shares of 1, or (when absent) as plain numbers. */
  bars?: 'signed' | 'share';
  rows: ExplanationRow[];
}

export type Explanation = ExplanationSection[];

/** Spans and explanations are functions because a batch never asks for them. */
export interface Suggestion {
  label: string;
  score: number;
  uri?: string;
  /** The evidence in `analysis.text`, in order. */
  spans(): Span[];
  explain(): Explanation;
}

/** Best first. Without `top`: ten topics from an extracting indexer, those past the threshold from the others. */
export type Suggester = (analysis: Analysis, top?: number) => Suggestion[];

export interface Example {
  analysis: Analysis;
  topics: string[];
  annotators?: string[][];
  /** The pack of the example's language. */
  resources: LanguageResources;
}

/** An indexer's own knobs, such as `maxDepth`. Each indexer checks the ones it knows. */
export type Settings = Record<string, string | number | boolean>;

export interface TrainingContext {
  seed: number;
  settings: Settings;
  vocabulary?: Vocabulary;
  onProgress: ProgressListener;
  /** Spreads topics over workers. Without it they are fitted in place. */
  runTopics?: TopicRunner;
}

/** `Data` is what training gives: plain JSON, with words as strings. */
export interface Indexer<Data = unknown> {
  /** Checks the data in a model file, well enough that a damaged one cannot hang or mislead `load`. */
  schema: GenericSchema<Data>;
  train(examples: AsyncIterable<Example>, context: TrainingContext): Promise<Data>;
  /** Waits for the pack parts that it needs. `data` is undefined only for an indexer that works untrained. */
  load(data: Data | undefined, resources: LanguageResources, vocabulary?: Vocabulary): Promise<Suggester>;
}

export const DEFAULT_TOP = 10;
