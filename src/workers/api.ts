import type { DocumentText, LabelledText } from '../corpus/document.ts';
import { extensionOf } from '../corpus/input-file.ts';
import { foldersOf, sharedDepth } from '../corpus/labels/folders.ts';
import { DOCUMENT_FORMATS, findFormat } from '../corpus/read.ts';
import type { TableGroup } from '../corpus/tables/groups.ts';
import type { TableLayout, TablePreview } from '../corpus/tables/table.ts';
import { KeyleafError } from '../errors.ts';
import type { Suggestion } from '../indexers/contract.ts';
import { type IndexerChoice, Keyleaf, toDetailedTopic } from '../indexers/engine.ts';
import { decodeModel, encodeModel, type Model } from '../indexers/model.ts';
import type { TopicRunner } from '../indexers/per-topic/jobs.ts';
import type { IndexerName } from '../indexers/registry.ts';
import { type AssetSource, remember } from '../indexers/resources.ts';
import type { ProgressListener } from '../progress.ts';
import type { AssetLender } from '../storage/asset-store.ts';
import type { Analysis } from '../text/analysis.ts';
import { detectLanguage } from '../text/detection.ts';
import type { LanguageCode } from '../text/languages.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { checkPack, type PackFiles } from '../wikipedia/pack-files.ts';
import type { PackInfo } from '../wikipedia/pack-format.ts';
import { borrowFrom } from './borrow.ts';
import { type ChosenFile, toInputFile } from './chosen-file.ts';
import type { FilesRead, readFiles } from './collection/reading.ts';
import { readLabCorpus } from './lab/corpus.ts';
import { SAMPLE_LANGUAGE, SAMPLE_PATH } from './sample.ts';
import { throttle } from './throttle.ts';
import type {
  BatchResult,
  HeldFile,
  LanguageChoice,
  SampleModel,
  ShownTopic,
  Tagging,
  VocabularyFile,
} from './types.ts';

/** Keeps the message to the page, and the drawing, small for any text. */
const MAX_SPANS = 300;

interface Reading {
  analysis: Analysis;
  readingMs: number;
}

/** What a worker does for the page. Each call carries all that it needs, so any worker can be replaced. */
export class WorkerApi {
  readonly #runTopics?: TopicRunner;
  #source!: AssetSource;
  #keyleaf!: Keyleaf;
  readonly #models = new Map<string, Promise<Model>>();
  readonly #lastVocabulary = new Map<string, Promise<Vocabulary>>();
  readonly #lastReading = new Map<string, Promise<Reading>>();

  constructor(runTopics?: TopicRunner) {
    this.#runTopics = runTopics;
  }

  connect(lender: AssetLender): void {
    this.#source = borrowFrom(lender);
    this.#keyleaf = new Keyleaf(this.#source, this.#runTopics);
  }

  /** Loads what every indexer needs, and nothing more. */
  async warmUp(lang: LanguageCode): Promise<PackInfo> {
    const resources = this.#keyleaf.resources(lang);
    await resources.analyzer();
    return resources.info();
  }

  async tag(
    text: string,
    indexer: IndexerName,
    language: LanguageChoice,
    trained?: SampleModel,
    concepts?: VocabularyFile,
  ): Promise<Tagging> {
    const { analysis, readingMs } = await this.#read(text, language);
    const choice = await this.#choose(indexer, trained, concepts);
    const lang = analysis.analyzer.language.code;
    // Its large download must not slow that of the default indexer, which reports its own failures.
    if (indexer === 'wikipedia') await this.#keyleaf.suggester({}, lang).catch(() => {});
    const suggest = await this.#keyleaf.suggester(choice, lang);
    const start = performance.now();
    const suggestions = suggest(analysis);
    const rankingMs = performance.now() - start;
    const topics = suggestions.map((suggestion) => toShownTopic(suggestion, analysis));
    const pack = await this.#keyleaf.resources(lang).info();
    return { pack, topics, words: analysis.length, readingMs, rankingMs };
  }

  /** A document that is refused gets its message, and the others their topics. */
  async tagBatch(
    documents: DocumentText[],
    indexer: IndexerName,
    trained?: HeldFile,
    concepts?: HeldFile,
  ): Promise<BatchResult[]> {
    const choice = await this.#choose(indexer, trained, concepts);
    const results: BatchResult[] = [];
    for (const document of documents) {
      const lang = await detectLanguage(document).catch(toRefusal);
      if (typeof lang !== 'string') {
        results.push(lang);
        continue;
      }
      // A fault in the model or the pack fails the whole batch.
      await Promise.all([this.#keyleaf.resources(lang).analyzer(), this.#keyleaf.suggester(choice, lang)]);
      const tagging = this.#keyleaf.tag(document, { ...choice, lang });
      results.push(await tagging.then((topics) => ({ lang, topics }), toRefusal));
    }
    return results;
  }

  async explain(
    document: DocumentText,
    indexer: IndexerName,
    trained?: HeldFile,
    concepts?: HeldFile,
  ): Promise<ShownTopic[]> {
    const analysis = await this.#keyleaf.analyze(document);
    const choice = await this.#choose(indexer, trained, concepts);
    const suggest = await this.#keyleaf.suggester(choice, analysis.analyzer.language.code);
    return suggest(analysis).map((suggestion) => toShownTopic(suggestion, analysis));
  }

  /** Leaves out documents in a language that it cannot read. */
  async train(
    documents: LabelledText[],
    indexer: IndexerName,
    concepts: HeldFile | undefined,
    onProgress: ProgressListener,
  ): Promise<{ model: HeldFile; trainedOn: number }> {
    const readable: LabelledText[] = [];
    for (const document of documents) {
      const lang = await detectLanguage(document).catch(toRefusal);
      if (typeof lang === 'string') readable.push({ ...document, lang });
    }
    const vocabulary = concepts && (await this.#open(concepts));
    const model = await this.#keyleaf.train(readable, {
      indexer,
      vocabulary,
      onProgress: throttle(onProgress),
    });
    return { model: await hold(model, `${indexer}.model`), trainedOn: readable.length };
  }

  async readFiles(...request: Parameters<typeof readFiles>): Promise<FilesRead> {
    return (await import('./collection/reading.ts')).readFiles(...request);
  }

  async trainOnSample(indexer: IndexerName, onProgress: ProgressListener): Promise<SampleModel> {
    const [sample] = await Promise.all([
      readLabCorpus({ file: SAMPLE_PATH }, this.#source),
      this.warmUp(SAMPLE_LANGUAGE),
    ]);
    const documents = sample.filter(({ split }) => split === 'train');
    const start = performance.now();
    const model = await this.#keyleaf.train(documents, {
      indexer,
      lang: SAMPLE_LANGUAGE,
      onProgress: throttle(onProgress),
    });
    const training = { documents: documents.length, milliseconds: performance.now() - start };
    return { ...(await hold(model, `reuters-${indexer}.model`)), training };
  }

  async readModel(source: File): Promise<{ indexer: IndexerName; model: SampleModel }> {
    // A copy, because the original stops being readable once it changes on disk.
    const file = new File([await source.arrayBuffer()], source.name);
    const model = { id: `${file.name} ${Date.now()}`, file };
    return { indexer: (await this.#decode(model)).indexer, model };
  }

  /** The first document in a file of any readable kind, with its title as the first paragraph. */
  async openDocument(file: File): Promise<{ text: string; hasMore: boolean }> {
    const { readCollection } = await import('../corpus/collection.ts');
    let reason: string | undefined;
    const documents = readCollection([file], {
      onSkipped: (skipped) => {
        reason ??= skipped.reason;
      },
    });
    const first = await documents.next();
    if (first.done) throw new KeyleafError(reason ?? `${file.name} holds no document.`);
    const { title, text } = first.value;
    const hasMore = !(await documents.next()).done;
    return { text: text.startsWith(title) ? text : `${title}\n\n${text}`, hasMore };
  }

  /** The names of the folders that hold documents, below the one that they all share. */
  async subfolders(paths: string[]): Promise<string[]> {
    const sources = paths.filter((path) => extensionOf(path) === 'zip' || findFormat(path, DOCUMENT_FORMATS));
    const shared = sharedDepth(sources);
    return [...new Set(sources.flatMap((path) => foldersOf(path).slice(shared)))];
  }

  async groupTables(files: ChosenFile[], onProgress: ProgressListener): Promise<TableGroup[]> {
    const { groupTables } = await import('../corpus/tables/groups.ts');
    return groupTables(files.map(toInputFile), throttle(onProgress));
  }

  async previewTable(
    file: ChosenFile,
    layout: TableLayout | Pick<TableLayout, 'headerRow'>,
  ): Promise<TablePreview> {
    const { previewTable } = await import('../corpus/tables/table.ts');
    return previewTable(toInputFile(file), layout);
  }

  async readVocabulary(source: File, onProgress: ProgressListener): Promise<VocabularyFile> {
    const { readVocabulary } = await import('../vocabulary/read.ts');
    const vocabulary = await readVocabulary(source, throttle(onProgress));
    const { name } = source;
    const file = new Blob([JSON.stringify(vocabulary)]);
    return { id: `${name} ${Date.now()}`, file, name, concepts: vocabulary.concepts.length };
  }

  checkPack(files: File[]): Promise<PackFiles> {
    return checkPack(files);
  }

  async #choose(indexer: IndexerName, trained?: HeldFile, concepts?: HeldFile): Promise<IndexerChoice> {
    return {
      indexer,
      model: trained && (await this.#decode(trained)),
      vocabulary: concepts && (await this.#open(concepts)),
    };
  }

  #open({ id, file }: HeldFile): Promise<Vocabulary> {
    if (!this.#lastVocabulary.has(id)) this.#lastVocabulary.clear();
    return remember(this.#lastVocabulary, id, async () => JSON.parse(await file.text()));
  }

  /** The page starts another worker when the user chooses a language, so the text alone is the key. */
  #read(text: string, { chosen, current }: LanguageChoice): Promise<Reading> {
    if (!this.#lastReading.has(text)) this.#lastReading.clear();
    return remember(this.#lastReading, text, async () => {
      const lang = chosen ?? (await detectLanguage(text, current));
      await this.warmUp(lang);
      const start = performance.now();
      const analysis = await this.#keyleaf.analyze(text, lang);
      return { analysis, readingMs: performance.now() - start };
    });
  }

  #decode({ id, file }: HeldFile): Promise<Model> {
    return remember(this.#models, id, async () => decodeModel(new Uint8Array(await file.arrayBuffer())));
  }
}

async function hold(model: Model, name: string): Promise<SampleModel> {
  return {
    id: `${model.indexer} ${Date.now()}`,
    file: new File([(await encodeModel(model)) as BlobPart], name),
  };
}

function toRefusal(error: unknown): { error: string } {
  if (!(error instanceof KeyleafError)) throw error;
  return { error: error.message };
}

function toShownTopic(suggestion: Suggestion, analysis: Analysis): ShownTopic {
  const topic = toDetailedTopic(suggestion, analysis);
  return { ...topic, spans: topic.spans.slice(0, MAX_SPANS), occurrences: topic.spans.length };
}
