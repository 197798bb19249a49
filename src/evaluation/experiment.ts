import type { Corpus, Document } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import { DEFAULT_TOP, type Settings } from '../indexers/contract.ts';
import { DEFAULT_SEED } from '../indexers/engine.ts';
import type { IndexerName } from '../indexers/registry.ts';
import { seededRandom } from '../learn/random.ts';
import { detectLanguage } from '../text/detection.ts';
import { DEFAULT_LANGUAGE, type LanguageCode } from '../text/languages.ts';
import { type Matching, topicKey } from './matching.ts';
import { defaultProtocol, type Fold, type Protocol, planFolds, sampleTraining } from './splits.ts';

export interface Contestant {
  indexer: IndexerName;
  /** Use the indexer as it is bundled, without learning from the documents. */
  untrained?: boolean;
  settings?: Settings;
}

export interface ExperimentOptions {
  contestants: Contestant[];
  protocol?: Protocol;
  seed?: number;
  matching?: Matching;
  /** How many of the best suggestions F1@k, nDCG and consistency look at. */
  k?: number;
  /** Drops the topics that fewer documents have. */
  minTopicUses?: number;
  /** Learns from a seeded sample of this many documents. */
  maxTraining?: number;
  /** Also lists every candidate of every document, which is slow on long texts. */
  reachable?: boolean;
  lang?: LanguageCode;
}

/** What is needed, with the corpus, to repeat an experiment or to read its figures. */
export interface Design {
  protocol: Protocol;
  seed: number;
  matching: Matching;
  k: number;
  minTopicUses: number;
  reachable: boolean;
  lang?: LanguageCode;
  leftOut: { unlabelled: number; unreadable: number; onlyRareTopics: number };
}

/** Plain data, so that each contestant can be run on it in a worker of its own. */
export interface Experiment extends Design {
  documents: Document[];
  folds: Fold[];
}

/** An experiment without its documents. */
export interface Plan extends Design {
  /** The number of documents in each fold. */
  folds: { train: number; test: number }[];
}

export function planOf({ documents: _documents, folds, ...design }: Experiment): Plan {
  return { ...design, folds: folds.map(({ train, test }) => ({ train: train.length, test: test.length })) };
}

export async function prepareExperiment(corpus: Corpus, options: ExperimentOptions): Promise<Experiment> {
  const { seed = DEFAULT_SEED, matching = 'stemmed', k = DEFAULT_TOP, minTopicUses = 1 } = options;
  const { contestants, maxTraining, reachable = false, lang } = options;
  for (const [name, value] of Object.entries({ k, minTopicUses, maxTraining })) {
    if (value === undefined || (Number.isInteger(value) && value >= 1)) continue;
    throw new KeyleafError(`${name} must be a whole number of 1 or more, not ${value}.`);
  }

  const leftOut = { unlabelled: 0, unreadable: 0, onlyRareTopics: 0 };
  const labelled: Document[] = [];
  for await (const document of corpus) {
    if (document.topics.length === 0) leftOut.unlabelled++;
    else if (!lang && !(await isReadable(document))) leftOut.unreadable++;
    else labelled.push(document);
  }
  if (labelled.length === 0) {
    throw new KeyleafError(
      leftOut.unreadable > 0
        ? 'The labelled documents are all in a language that Keyleaf cannot read.'
        : 'None of the documents has a topic. Evaluation needs labelled documents to compare with.',
    );
  }
  const documents = dropRareTopics(labelled, minTopicUses);
  leftOut.onlyRareTopics = labelled.length - documents.length;
  if (documents.length === 0) {
    throw new KeyleafError(`No topic is used ${minTopicUses} times. Ask for fewer uses.`);
  }

  const needsTraining = contestants.some(({ untrained }) => !untrained);
  const protocol = options.protocol ?? defaultProtocol(documents, needsTraining);
  const random = seededRandom(seed);
  const folds = planFolds(documents, protocol, random).map((fold) =>
    maxTraining ? sampleTraining(fold, maxTraining, random) : fold,
  );
  return { protocol, seed, matching, k, minTopicUses, reachable, lang, leftOut, documents, folds };
}

/** A document that loses all its topics goes too. Labellers' own lists lose the same topics. */
function dropRareTopics(documents: Document[], minUses: number): Document[] {
  if (minUses === 1) return documents;
  const keyOf = (label: string): string => topicKey(label, 'exact', DEFAULT_LANGUAGE);
  const uses = new Map<string, number>();
  for (const { topics } of documents) {
    for (const key of new Set(topics.map(keyOf))) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const common = (labels: string[]): string[] =>
    labels.filter((label) => (uses.get(keyOf(label)) ?? 0) >= minUses);
  return documents
    .map((document) => ({
      ...document,
      topics: common(document.topics),
      annotators: document.annotators?.map(common),
    }))
    .filter(({ topics }) => topics.length > 0);
}

export async function isReadable(document: Document): Promise<boolean> {
  try {
    await detectLanguage(document);
    return true;
  } catch (error) {
    if (error instanceof KeyleafError) return false;
    throw error;
  }
}
