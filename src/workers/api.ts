import type { Document } from '../corpus/document.ts';
import { readDocuments } from '../corpus/read.ts';
import type { Suggestion } from '../indexers/contract.ts';
import { type DetailedTopic, Keyleaf, toDetailedTopic } from '../indexers/engine.ts';
import { decodeModel, encodeModel, type Model } from '../indexers/model.ts';
import type { IndexerName } from '../indexers/registry.ts';
import { type AssetSource, remember } from '../indexers/resources.ts';
import type { ProgressListener } from '../progress.ts';
import type { AssetLender } from '../storage/asset-store.ts';
import type { Analysis } from '../text/analysis.ts';
import { DEFAULT_LANGUAGE } from '../text/languages.ts';
import { borrowFrom } from './borrow.ts';
import { SAMPLE_PATH } from './sample.ts';
import { throttle } from './throttle.ts';

/** Keeps the message to the page, and the drawing, small for any text. */
const MAX_SPANS = 300;

export interface ShownTopic extends DetailedTopic {
  /** All of them, where `spans` has only the first. */
  occurrences: number;
}

export interface Tagging {
  topics: ShownTopic[];
  words: number;
  /** The analysis, which all indexers share. */
  readingMs: number;
  rankingMs: number;
}

/** The page holds a model as a file, which costs nothing to pass from worker to worker. */
export interface SampleModel {
  /** Tells models apart, because each message brings a new copy of this record. */
  id: string;
  file: Blob;
  documents: number;
  trainingMs: number;
}

interface Reading {
  analysis: Analysis;
  readingMs: number;
}

/** What a worker does for the page. Each call carries all that it needs, so any worker can be replaced. */
export class WorkerApi {
  #source!: AssetSource;
  #keyleaf!: Keyleaf;
  readonly #models = new Map<string, Promise<Model>>();
  readonly #lastReading = new Map<string, Promise<Reading>>();

  connect(lender: AssetLender): void {
    this.#source = borrowFrom(lender);
    this.#keyleaf = new Keyleaf(this.#source);
  }

  /** Loads what every indexer needs, and nothing more. */
  async warmUp(): Promise<void> {
    await this.#keyleaf.resources(DEFAULT_LANGUAGE).analyzer();
  }

  async tag(text: string, indexer: IndexerName, trained?: SampleModel): Promise<Tagging> {
    const { analysis, readingMs } = await this.#read(text);
    const model = trained && (await this.#decode(trained));
    const suggest = await this.#keyleaf.suggester({ indexer, model }, analysis.analyzer.language.code);
    const start = performance.now();
    const suggestions = suggest(analysis);
    const rankingMs = performance.now() - start;
    const topics = suggestions.map((suggestion) => toShownTopic(suggestion, analysis));
    return { topics, words: analysis.length, readingMs, rankingMs };
  }

  async trainOnSample(indexer: IndexerName, onProgress: ProgressListener): Promise<SampleModel> {
    const [sample] = await Promise.all([this.#source(SAMPLE_PATH, readSample), this.warmUp()]);
    const documents = sample.filter(({ split }) => split === 'train');
    const start = performance.now();
    const model = await this.#keyleaf.train(documents, { indexer, onProgress: throttle(onProgress) });
    const trainingMs = performance.now() - start;
    const file = new Blob([(await encodeModel(model)) as BlobPart]);
    return { id: `${indexer} ${Date.now()}`, file, documents: documents.length, trainingMs };
  }

  #read(text: string): Promise<Reading> {
    if (!this.#lastReading.has(text)) this.#lastReading.clear();
    return remember(this.#lastReading, text, async () => {
      await this.warmUp();
      const start = performance.now();
      const analysis = await this.#keyleaf.analyze(text);
      return { analysis, readingMs: performance.now() - start };
    });
  }

  #decode({ id, file }: SampleModel): Promise<Model> {
    return remember(this.#models, id, async () => decodeModel(new Uint8Array(await file.arrayBuffer())));
  }
}

function toShownTopic(suggestion: Suggestion, analysis: Analysis): ShownTopic {
  const topic = toDetailedTopic(suggestion, analysis);
  return { ...topic, spans: topic.spans.slice(0, MAX_SPANS), occurrences: topic.spans.length };
}

async function readSample(bytes: Uint8Array): Promise<Document[]> {
  const documents: Document[] = [];
  const file = new File([bytes as BlobPart], SAMPLE_PATH);
  for await (const document of readDocuments(file)) documents.push(document);
  return documents;
}
