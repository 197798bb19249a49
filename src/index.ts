export { type CollectionOptions, readCollection, type SkippedFile } from './corpus/collection.ts';
export type { Corpus, Document, DocumentText, LabelledText } from './corpus/document.ts';
export type { InputFile } from './corpus/input-file.ts';
export { readDocuments, readWikiPages } from './corpus/read.ts';
export { selectSplit } from './corpus/split.ts';
export type { WikiPage } from './corpus/wiki-page.ts';
export { KeyleafError } from './errors.ts';
export { topicCoverage } from './evaluation/coverage/run.ts';
export type { Coverage, CoverageOptions } from './evaluation/coverage/types.ts';
export {
  type Contestant,
  type Experiment,
  type ExperimentOptions,
  prepareExperiment,
} from './evaluation/experiment.ts';
export { type Matching, topicKey } from './evaluation/matching.ts';
export { type DocumentResult, type Summary, summarise } from './evaluation/results.ts';
export { type Evaluation, evaluate, type Run, type RunOptions, runContestant } from './evaluation/run.ts';
export type { Protocol } from './evaluation/splits.ts';
export type { Explanation, ExplanationRow, ExplanationSection, Settings } from './indexers/contract.ts';
export {
  type DetailedTopic,
  Keyleaf,
  type TagOptions,
  type Topic,
  type TrainOptions,
} from './indexers/engine.ts';
export { decodeModel, encodeModel, type Model } from './indexers/model.ts';
export { INDEXER_NAMES, type IndexerName } from './indexers/registry.ts';
export { assetsAt } from './indexers/remote-assets.ts';
export type { AssetSource } from './indexers/resources.ts';
export { exportToCart } from './indexers/trees.ts';
export type { Progress, ProgressListener } from './progress.ts';
export type { Span } from './text/analysis.ts';
export { detectLanguage } from './text/detection.ts';
export { LANGUAGE_CODES, type LanguageCode } from './text/languages.ts';
export { readVocabulary } from './vocabulary/read.ts';
export {
  type Concept,
  type Label,
  topicLookup,
  type Vocabulary,
  vocabularyOf,
} from './vocabulary/vocabulary.ts';
export type { PackInfo } from './wikipedia/pack-format.ts';
