import { ballotsOf, type Corpus, type DocumentText, type LabelledText } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import type { ProgressListener } from '../progress.ts';
import type { Analysis, Span } from '../text/analysis.ts';
import { detectLanguage } from '../text/detection.ts';
import type { LanguageCode } from '../text/languages.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Example, Explanation, Settings, Suggester, Suggestion } from './contract.ts';
import { createModel, type Model } from './model.ts';
import type { TopicRunner } from './per-topic/jobs.ts';
import { DEFAULT_INDEXER, INDEXERS, type IndexerName, loadIndexer } from './registry.ts';
import { type AssetSource, LanguageResources, remember } from './resources.ts';

export interface Topic {
  label: string;
  score: number;
  uri?: string;
}

export interface DetailedTopic extends Topic {
  /** The language that the document was read in. */
  lang: LanguageCode;
  /** The evidence in the document's `text`. */
  spans: Span[];
  explanation: Explanation;
}

export interface IndexerChoice {
  indexer?: IndexerName;
  /** A trained model, which names its own indexer. */
  model?: Model;
  /** For `thesaurus`, which is then the default. It replaces the vocabulary that a model holds. */
  vocabulary?: Vocabulary;
}

export interface TagOptions extends IndexerChoice {
  top?: number;
  /** Overrides the document's own `lang`, and detection. */
  lang?: LanguageCode;
}

export interface TrainOptions {
  indexer: IndexerName;
  lang?: LanguageCode;
  seed?: number;
  settings?: Settings;
  vocabulary?: Vocabulary;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

export const DEFAULT_SEED = 1;

/** Tags and trains with any indexer. The page's workers, the command line and the library all go through it. */
export class Keyleaf {
  readonly #source: AssetSource;
  readonly #runTopics?: TopicRunner;
  readonly #resources = new Map<LanguageCode, LanguageResources>();
  /** By model or indexer, then by vocabulary, then by language. */
  readonly #suggesters = new WeakMap<object, WeakMap<object, Map<LanguageCode, Promise<Suggester>>>>();

  constructor(source: AssetSource, runTopics?: TopicRunner) {
    this.#source = source;
    this.#runTopics = runTopics;
  }

  async tag(document: DocumentText | string, options: TagOptions = {}): Promise<Topic[]> {
    const analysis = await this.analyze(document, options.lang);
    const suggest = await this.suggester(options, analysis.analyzer.language.code);
    return suggest(analysis, options.top).map(toTopic);
  }

  /** As `tag`, with each topic's occurrences and reasons. */
  async explain(document: DocumentText | string, options: TagOptions = {}): Promise<DetailedTopic[]> {
    const analysis = await this.analyze(document, options.lang);
    const suggest = await this.suggester(options, analysis.analyzer.language.code);
    return suggest(analysis, options.top).map((suggestion) => toDetailedTopic(suggestion, analysis));
  }

  async train(documents: Corpus<LabelledText>, options: TrainOptions): Promise<Model> {
    const { seed = DEFAULT_SEED, settings = {}, vocabulary, signal } = options;
    const onProgress: ProgressListener = (progress) => {
      signal?.throwIfAborted();
      options.onProgress?.(progress);
    };
    const indexer = await loadIndexer(options.indexer);
    const examples = this.#examples(documents, options.lang, onProgress);
    return createModel(
      options.indexer,
      await indexer.train(examples, { seed, settings, vocabulary, onProgress, runTopics: this.#runTopics }),
    );
  }

  async analyze(document: DocumentText | string, lang?: LanguageCode): Promise<Analysis> {
    const { title = '', text } = typeof document === 'string' ? { text: document } : document;
    return (await this.resources(lang ?? (await detectLanguage(document))).analyzer()).analyze(text, title);
  }

  /** Loads what an indexer needs, once. The function that it gives works without waiting. */
  async suggester({ indexer, model, vocabulary }: IndexerChoice, lang: LanguageCode): Promise<Suggester> {
    const name = model?.indexer ?? indexer ?? (vocabulary ? 'thesaurus' : DEFAULT_INDEXER);
    if (indexer && indexer !== name) throw new KeyleafError(`That model is for ${name}, not for ${indexer}.`);
    const owner = model ?? INDEXERS[name] ?? {};
    const byVocabulary = this.#suggesters.get(owner) ?? new WeakMap();
    this.#suggesters.set(owner, byVocabulary);
    const byLanguage = byVocabulary.get(vocabulary ?? owner) ?? new Map();
    byVocabulary.set(vocabulary ?? owner, byLanguage);
    return remember(byLanguage, lang, async () => {
      const loaded = await loadIndexer(name);
      if (!model && !INDEXERS[name].worksUntrained) {
        throw new KeyleafError(`${name} learns from labelled documents. Train it first, then use its model.`);
      }
      return loaded.load(model?.data, this.resources(lang), vocabulary);
    });
  }

  resources(lang: LanguageCode): LanguageResources {
    const resources = this.#resources.get(lang) ?? new LanguageResources(lang, this.#source);
    this.#resources.set(lang, resources);
    return resources;
  }

  async *#examples(
    documents: Corpus<LabelledText>,
    lang: LanguageCode | undefined,
    onProgress: ProgressListener,
  ): AsyncGenerator<Example> {
    const total = Array.isArray(documents) ? documents.length : undefined;
    let done = 0;
    for await (const document of documents) {
      const analysis = await this.analyze(document, lang);
      const [topics, annotators] = [document.topics, ballotsOf(document)];
      yield { analysis, topics, annotators, resources: this.resources(analysis.analyzer.language.code) };
      onProgress({ stage: 'Reading documents', done: ++done, total });
    }
    if (done === 0) throw new KeyleafError('There are no documents to train on.');
  }
}

function toTopic({ label, score, uri }: Suggestion): Topic {
  return uri === undefined ? { label, score } : { label, score, uri };
}

export function toDetailedTopic(suggestion: Suggestion, { bodyStart, analyzer }: Analysis): DetailedTopic {
  const spans = suggestion
    .spans()
    .filter(([start]) => start >= bodyStart)
    .map(([start, end]): Span => [start - bodyStart, end - bodyStart]);
  return { ...toTopic(suggestion), lang: analyzer.language.code, spans, explanation: suggestion.explain() };
}
