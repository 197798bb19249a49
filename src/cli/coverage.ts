import { topicCoverage } from '../evaluation/coverage/run.ts';
import { coverageTable, describeAgreement, describeCoverage } from '../evaluation/coverage/table.ts';
import type { CoverageSettings } from '../evaluation/coverage/types.ts';
import type { Contestant } from '../evaluation/experiment.ts';
import type { IndexerChoice } from '../indexers/engine.ts';
import { needsVocabulary } from '../indexers/registry.ts';
import { assetsOnDisk } from './assets.ts';
import { type DocumentOptions, documentsIn } from './documents.ts';
import { listFiles } from './files.ts';
import { modelOption } from './model.ts';
import { aligned, clearProgress, formatCount, report, showProgress } from './terminal.ts';
import { vocabularyOption } from './vocabulary.ts';

interface CoverageCommandOptions extends DocumentOptions, Partial<Omit<CoverageSettings, 'j' | 'k'>> {
  indexer: Contestant[];
  model?: string;
  vocabulary?: string;
  topicKeywords?: number;
  top?: number;
  preset?: string[];
  json?: boolean;
}

export async function coverage(inputs: string[], options: CoverageCommandOptions): Promise<void> {
  const { topics, clustering, idf, answers, seed, lang } = options;
  const documents = documentsIn(await listFiles(inputs), options, { wholeFiles: true });
  const result = await topicCoverage(assetsOnDisk(options.packs), documents, {
    indexers: await choicesOf(options),
    j: options.topicKeywords,
    k: options.top,
    presets: options.preset,
    topics,
    clustering,
    idf,
    answers,
    seed,
    lang,
    onProgress: showProgress,
  });
  clearProgress();
  if (result.unreadable > 0) {
    report(`Documents left out, in a language that Keyleaf cannot read: ${formatCount(result.unreadable)}.`);
  }
  const parts = [describeCoverage(result), aligned(coverageTable(result)), describeAgreement(result)];
  console.log(options.json ? JSON.stringify(result) : parts.filter(Boolean).join('\n\n'));
}

/** The model stands in for its own indexer, unless that is asked for untrained. */
async function choicesOf(options: CoverageCommandOptions): Promise<IndexerChoice[]> {
  const names = options.indexer.map(({ indexer }) => indexer);
  const vocabulary = await vocabularyOption(options.vocabulary, names.find(needsVocabulary) ?? names[0]);
  const model = await modelOption(options.model);
  const bundled = options.indexer.filter(({ indexer, untrained }) => untrained || indexer !== model?.indexer);
  const choices = [...bundled, ...(model ? [{ indexer: model.indexer, model }] : [])];
  return choices.map((choice) => ({
    ...choice,
    vocabulary: needsVocabulary(choice.indexer) ? vocabulary : undefined,
  }));
}
