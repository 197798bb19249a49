import type { Contestant, Design } from '../evaluation/experiment.ts';
import type { Matching } from '../evaluation/matching.ts';
import { type Evaluation, evaluate as runExperiment } from '../evaluation/run.ts';
import type { Protocol } from '../evaluation/splits.ts';
import { contestantName, describeDesign, evaluationTable } from '../evaluation/table.ts';
import { needsVocabulary } from '../indexers/registry.ts';
import { assetsOnDisk } from './assets.ts';
import { type DocumentOptions, documentsIn } from './documents.ts';
import { listFiles } from './files.ts';
import { heapGauge } from './memory.ts';
import { aligned, clearProgress, formatCount, report, reportFailure, showProgress } from './terminal.ts';
import { vocabularyOption } from './vocabulary.ts';

interface EvaluateCommandOptions extends DocumentOptions {
  indexer: Contestant[];
  vocabulary?: string;
  testSplit?: string;
  testShare?: number;
  folds?: number | 'all';
  seed?: number;
  top?: number;
  matching?: Matching;
  minUses?: number;
  maxTraining?: number;
  reachable?: boolean;
  json?: boolean;
  perDocument?: boolean;
}

export async function evaluate(inputs: string[], options: EvaluateCommandOptions): Promise<void> {
  const { seed, matching, maxTraining, reachable, lang } = options;
  const documents = documentsIn(await listFiles(inputs), options, { wholeFiles: true });
  const indexers = options.indexer.map(({ indexer }) => indexer);
  const vocabulary = await vocabularyOption(
    options.vocabulary,
    indexers.find(needsVocabulary) ?? indexers[0],
  );
  const evaluation = await runExperiment(assetsOnDisk(options.packs), documents, {
    contestants: options.indexer,
    protocol: protocolOf(options),
    k: options.top,
    minTopicUses: options.minUses,
    seed,
    matching,
    maxTraining,
    reachable,
    lang,
    vocabulary,
    gauge: heapGauge,
    onProgress: showProgress,
  });
  clearProgress();
  reportLeftOut(evaluation);
  for (const failure of evaluation.failures) reportFailure(`${contestantName(failure)}: ${failure.message}`);
  if (options.json) console.log(toJson(evaluation, options.perDocument));
  else if (evaluation.runs.length > 0) {
    console.log(`${describeDesign(evaluation, evaluation.runs)}\n\n${aligned(evaluationTable(evaluation))}`);
  }
}

function protocolOf({ testSplit, testShare, folds }: EvaluateCommandOptions): Protocol | undefined {
  if (testSplit !== undefined) return { kind: 'own', test: testSplit };
  if (testShare !== undefined) return { kind: 'random', testShare };
  return folds === undefined ? undefined : { kind: 'folds', folds };
}

function reportLeftOut({ leftOut }: Design): void {
  const reasons = {
    'without topics': leftOut.unlabelled,
    'in a language that Keyleaf cannot read': leftOut.unreadable,
    'with only rare topics': leftOut.onlyRareTopics,
  };
  for (const [reason, count] of Object.entries(reasons)) {
    if (count > 0) report(`Left out ${formatCount(count)} document${count === 1 ? '' : 's'} ${reason}.`);
  }
}

function toJson(evaluation: Evaluation, perDocument = false): string {
  const runs = evaluation.runs.map((run) => (perDocument ? run : { ...run, documents: undefined }));
  return JSON.stringify({ ...evaluation, runs });
}
