import type { Corpus } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import { Keyleaf } from '../indexers/engine.ts';
import { encodeModel, type Model } from '../indexers/model.ts';
import { INDEXERS, loadIndexer } from '../indexers/registry.ts';
import type { AssetSource } from '../indexers/resources.ts';
import type { Progress, ProgressListener } from '../progress.ts';
import { detectLanguage } from '../text/detection.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import {
  type Contestant,
  type Design,
  type Experiment,
  type ExperimentOptions,
  prepareExperiment,
} from './experiment.ts';
import { mean } from './measures.ts';
import { createJudge, type DocumentResult, type Summary, summarise } from './results.ts';

/** Starts measuring, and gives a function that says how many more bytes are in use since. */
export type MemoryGauge = () => () => number;

export interface RunOptions {
  vocabulary?: Vocabulary;
  /** Only the host can measure memory. */
  gauge?: MemoryGauge;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

export interface Cost {
  /** From text to model, for one fold on average. Absent for an untrained indexer, like `modelBytes`. */
  trainingMs?: number;
  /** From text to topics, for all scored documents. */
  taggingMs: number;
  modelBytes?: number;
  /** The most that was in use: packs, training and tagging, but not the corpus. */
  memoryBytes?: number;
}

export interface Run extends Contestant {
  summary: Summary;
  cost: Cost;
  /** In the order of the corpus. */
  documents: DocumentResult[];
}

export interface Evaluation extends Design {
  /** The number of documents in each fold. */
  folds: { train: number; test: number }[];
  runs: Run[];
  /** A contestant that cannot learn from these documents does not stop the others. */
  failures: (Contestant & { message: string })[];
}

/** Trains and scores each contestant on the same folds. */
export async function evaluate(
  source: AssetSource,
  corpus: Corpus,
  options: ExperimentOptions & RunOptions,
): Promise<Evaluation> {
  const experiment = await prepareExperiment(corpus, options);
  const { documents: _documents, folds, ...design } = experiment;
  const sizes = folds.map(({ train, test }) => ({ train: train.length, test: test.length }));
  const evaluation: Evaluation = { ...design, folds: sizes, runs: [], failures: [] };
  for (const contestant of options.contestants) {
    try {
      evaluation.runs.push(await runContestant(source, experiment, contestant, options));
    } catch (error) {
      if (!(error instanceof KeyleafError)) throw error;
      evaluation.failures.push({ ...contestant, message: error.message });
    }
  }
  return evaluation;
}

/** Uses an engine of its own, so that no contestant gains from words that an earlier one has looked up. */
export async function runContestant(
  source: AssetSource,
  { documents, folds, seed, matching, k, reachable, lang }: Experiment,
  contestant: Contestant,
  { vocabulary, gauge, onProgress, signal }: RunOptions = {},
): Promise<Run> {
  const { indexer, untrained, settings } = contestant;
  const judge = createJudge(documents, matching);
  const readMemory = gauge?.();
  let memoryBytes = 0;
  const report = (fold: number, progress: Progress): void => {
    signal?.throwIfAborted();
    if (readMemory) memoryBytes = Math.max(memoryBytes, readMemory());
    const subject = folds.length > 1 ? `${indexer}, fold ${fold + 1} of ${folds.length}` : indexer;
    onProgress?.({ ...progress, stage: `${progress.stage} (${subject})` });
  };

  // Code and packs are loaded before any clock starts.
  const keyleaf = new Keyleaf(source);
  await loadIndexer(indexer);
  for (const code of new Set(await Promise.all(documents.map((each) => lang ?? detectLanguage(each))))) {
    await keyleaf.resources(code).analyzer();
    if (untrained || INDEXERS[indexer].worksUntrained) await keyleaf.suggester({ indexer, vocabulary }, code);
  }

  const results: DocumentResult[] = [];
  const trainings: { ms: number; bytes: number }[] = [];
  let taggingMs = 0;
  for (const [fold, { train, test }] of folds.entries()) {
    let model: Model | undefined;
    if (!untrained) {
      const start = performance.now();
      model = await keyleaf.train(
        train.map((place) => documents[place]),
        { indexer, lang, seed, settings, vocabulary, onProgress: (progress) => report(fold, progress) },
      );
      trainings.push({ ms: performance.now() - start, bytes: (await encodeModel(model)).length });
    }
    for (const [done, place] of test.entries()) {
      const readingStart = performance.now();
      const analysis = await keyleaf.analyze(documents[place], lang);
      taggingMs += performance.now() - readingStart;
      const { code } = analysis.analyzer.language;
      const suggest = await keyleaf.suggester({ indexer, model, vocabulary }, code);
      const rankingStart = performance.now();
      const given = suggest(analysis);
      taggingMs += performance.now() - rankingStart;

      const runnersUp = given.length < k ? without(suggest(analysis, k), given) : [];
      results[place] = judge(documents[place], {
        ranked: [...given, ...runnersUp],
        given: given.length,
        candidates: reachable ? suggest(analysis, Number.POSITIVE_INFINITY) : undefined,
        lang: code,
      });
      report(fold, { stage: 'Tagging documents', done: done + 1, total: test.length });
    }
  }

  const scored = results.filter(Boolean);
  const cost: Cost = {
    trainingMs: untrained ? undefined : mean(trainings.map(({ ms }) => ms)),
    taggingMs,
    modelBytes: untrained ? undefined : Math.round(mean(trainings.map(({ bytes }) => bytes))),
    memoryBytes: readMemory && memoryBytes,
  };
  return { ...contestant, summary: summarise(scored, k), cost, documents: scored };
}

function without<T extends { label: string }>(topics: T[], others: T[]): T[] {
  const labels = new Set(others.map(({ label }) => label));
  return topics.filter(({ label }) => !labels.has(label));
}
