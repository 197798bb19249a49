// Plain data between the page and a worker's `WorkerApi`.
import type { DetailedTopic, Topic } from '../indexers/engine.ts';
import type { LanguageCode } from '../text/languages.ts';
import type { PackInfo } from '../wikipedia/pack-format.ts';

export interface ShownTopic extends DetailedTopic {
  /** All of them, where `spans` has only the first. */
  occurrences: number;
}

export interface LanguageChoice {
  /** The user's, which overrides detection. */
  chosen?: LanguageCode;
  /** For a text that does not tell. */
  current: LanguageCode;
}

export interface Tagging {
  /** The pack that was used, which names the text's language. */
  pack: PackInfo;
  topics: ShownTopic[];
  words: number;
  /** The analysis, which all indexers share. */
  readingMs: number;
  rankingMs: number;
}

/** The page holds a model as a file, which costs nothing to pass from worker to worker. */
export interface HeldFile {
  /** Tells files apart, because each message brings a new copy of this record. */
  id: string;
  file: Blob;
}

export interface SampleModel extends HeldFile {
  file: File;
  /** Absent for a model that was loaded. */
  training?: { documents: number; milliseconds: number };
}

/** Held as a file too, of JSON. */
export interface VocabularyFile extends HeldFile {
  name: string;
  concepts: number;
}

export type BatchResult = { lang: LanguageCode; topics: Topic[] } | { error: string };
