import type { Corpus, Document } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import { Keyleaf } from '../indexers/engine.ts';
import { encodeModel, type Model } from '../indexers/model.ts';
import { INDEXERS, loadIndexer } from '../indexers/registry.ts';
import type { AssetSource } from '../indexers/resources.ts';
import { seededRandom } from '../learn/random.ts';
import type { Progress, ProgressListener } from '../progress.ts';
import { detectLanguage } from '../text/detection.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { countBytes } from './counted-bytes.ts';
import {
  type Contestant,
  type Experiment,
  type ExperimentOptions,
  type Plan,
  planOf,
  prepareExperiment,
} from './experiment.ts';
import { mean } from './measures.ts';
import { createJudge, type DocumentResult, type Summary, summarise } from './results.ts';
import { sampleTraining } from './splits.ts';

/** Starts measuring, and gives a function that says how many more bytes are in use since. */
export type MemoryGauge = () => () => number;

export interface RunOptions {
  vocabulary?: Vocabulary;
  /** Only the host can measure memory. */
  gauge?: MemoryGauge;
  /** Also scores a seeded sample of about this many of the documents that were learned from. */
  trainingSample?: number;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

interface Cost {
  /** From text to model, for one fold on average. Absent for an untrained indexer, like `modelBytes`. */
  trainingMs?: number;
  /** From text to topics, for all scored documents. */
  taggingMs: number;
  modelBytes?: number;
  /** The most that was in use: packs, training and tagging, but not the corpus. */
  memoryBytes?: number;
  /** What stays in memory for tagging, counted and so the same on every machine. */
  countedBytes: { packs: number; model: number };
}

export interface Run extends Contestant {
  summary: Summary;
  /** On documents that were learned from, where `trainingSample` asked for it. */
  training?: Summary;
  cost: Cost;
  /** In the order of the corpus. */
  documents: DocumentResult[];
}

export interface Evaluation extends Plan {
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
  const evaluation: Evaluation = { ...planOf(experiment), runs: [], failures: [] };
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
  { vocabulary, gauge, trainingSample, onProgress, signal }: RunOptions = {},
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
  const assets: unknown[] = [];
  const keyleaf = new Keyleaf(async (path, open) => {
    const asset = await source(path, open);
    assets.push(asset);
    return asset;
  });
  await loadIndexer(indexer);
  for (const code of new Set(await Promise.all(documents.map((each) => lang ?? detectLanguage(each))))) {
    await keyleaf.resources(code).analyzer();
    if (untrained || INDEXERS[indexer].worksUntrained) await keyleaf.suggester({ indexer, vocabulary }, code);
  }

  const tag = async (document: Document, model?: Model): Promise<{ result: DocumentResult; ms: number }> => {
    const readingStart = performance.now();
    const analysis = await keyleaf.analyze(document, lang);
    const readingMs = performance.now() - readingStart;
    const { code } = analysis.analyzer.language;
    const suggest = await keyleaf.suggester({ indexer, model, vocabulary }, code);
    const rankingStart = performance.now();
    const given = suggest(analysis);
    const ms = readingMs + performance.now() - rankingStart;

    const runnersUp = given.length < k ? without(suggest(analysis, k), given) : [];
    const result = judge(document, {
      ranked: [...given, ...runnersUp],
      given: given.length,
      candidates: reachable ? suggest(analysis, Number.POSITIVE_INFINITY) : undefined,
      lang: code,
    });
    return { result, ms };
  };

  const results: DocumentResult[] = [];
  const trainingResults: DocumentResult[] = [];
  const trainings: { ms: number; bytes: number; counted: number }[] = [];
  let taggingMs = 0;
  for (const [fold, { train, test }] of folds.entries()) {
    let model: Model | undefined;
    if (!untrained) {
      const start = performance.now();
      model = await keyleaf.train(
        train.map((place) => documents[place]),
        { indexer, lang, seed, settings, vocabulary, onProgress: (progress) => report(fold, progress) },
      );
      const ms = performance.now() - start;
      trainings.push({ ms, bytes: (await encodeModel(model)).length, counted: countBytes(model.data) });
    }
    for (const [done, place] of test.entries()) {
      const { result, ms } = await tag(documents[place], model);
      results[place] = result;
      taggingMs += ms;
      report(fold, { stage: 'Tagging documents', done: done + 1, total: test.length });
    }
    if (!model || !trainingSample) continue;
    const size = Math.ceil(trainingSample / folds.length);
    const seen = sampleTraining({ train, test }, size, seededRandom(seed, fold)).train;
    for (const [done, place] of seen.entries()) {
      trainingResults.push((await tag(documents[place], model)).result);
      report(fold, { stage: 'Tagging training documents', done: done + 1, total: seen.length });
    }
  }

  const scored = results.filter(Boolean);
  const cost: Cost = {
    trainingMs: untrained ? undefined : mean(trainings.map(({ ms }) => ms)),
    taggingMs,
    modelBytes: untrained ? undefined : Math.round(mean(trainings.map(({ bytes }) => bytes))),
    memoryBytes: readMemory && memoryBytes,
    countedBytes: {
      packs: countBytes(assets),
      model: Math.round(mean(trainings.map(({ counted }) => counted))),
    },
  };
  const training = trainingResults.length > 0 ? summarise(trainingResults, k) : undefined;
  return { ...contestant, summary: summarise(scored, k), training, cost, documents: scored };
}

function without<T extends { label: string }>(topics: T[], others: T[]): T[] {
  const labels = new Set(others.map(({ label }) => label));
  return topics.filter(({ label }) => !labels.has(label));
}
