import { proxy, type Remote } from 'comlink';
import type { ExportFormat } from '../../corpus/export/formats.ts';
import type { IndexerName } from '../../indexers/registry.ts';
import type { ProgressListener } from '../../progress.ts';
import { deleteAllStorage, storageUse } from '../../storage/site-data.ts';
import { WorkerBridge } from '../bridge.ts';
import type { ChosenFile } from '../chosen-file.ts';
import { ownPacks, spawnWorker } from '../client.ts';
import type { CollectionApi } from './api.ts';
import { PROJECT_WORKER } from './roles.ts';
import type {
  CollectionState,
  DocumentView,
  Edit,
  ImportOptions,
  ImportReport,
  JobOptions,
  Occurrence,
  Query,
  QueryResult,
  Row,
  SavedProject,
  StorageUse,
  Tagger,
  TaggingReport,
  TopicCount,
  TopicEvidence,
  TrainingRound,
} from './types.ts';

type Api = Remote<CollectionApi>;

const NO_PROJECT: CollectionState = {
  id: '',
  name: '',
  revision: 0,
  documents: 0,
  tagged: 0,
  reviewed: 0,
  labelled: 0,
  history: [],
  banned: [],
  saving: { status: 'off' },
  hasUnsavedWork: false,
};

/**
 * The page's handle on one open project, which lives in a worker. It fires `change` when `state` is new,
 * and `lost`, with the last state, when the worker dies and takes the project with it.
 * Calls that take `JobOptions` run one at a time; the others answer meanwhile.
 */
export class CollectionClient extends EventTarget {
  state = NO_PROJECT;

  readonly #worker = new WorkerBridge<CollectionApi>(
    () => spawnWorker(PROJECT_WORKER),
    (api) =>
      api.connect(
        proxy(ownPacks),
        proxy((state: CollectionState) => {
          this.state = state;
          this.dispatchEvent(new Event('change'));
        }),
      ),
    () => {
      const detail = this.state;
      this.state = NO_PROJECT;
      this.dispatchEvent(new Event('change'));
      this.dispatchEvent(new CustomEvent('lost', { detail }));
    },
  );

  importFiles(files: ChosenFile[], options: ImportOptions & JobOptions = {}): Promise<ImportReport> {
    const { onProgress, signal, ...reading } = options;
    return this.#job({ onProgress, signal }, (api, report) => api.importFiles(files, reading, report));
  }

  setVocabulary(file: File, options: JobOptions = {}): Promise<void> {
    return this.#job(options, (api, report) => api.setVocabulary(file, report));
  }

  removeVocabulary(): Promise<void> {
    return this.#worker.run((api) => api.removeVocabulary());
  }

  /** Given and accepted topics that the vocabulary lacks, commonest first. */
  missingTopics(): Promise<TopicCount[]> {
    return this.#worker.run((api) => api.missingTopics());
  }

  /** Replaces the suggestions, and keeps every correction. After Cancel, the same call does the rest. */
  tagAll(tagger: Tagger, options: JobOptions = {}): Promise<TaggingReport> {
    return this.#job(options, (api, report) => api.tagAll(tagger, report));
  }

  /** Makes the project's model from given topics and corrections. `tagAll('model')` then applies it. */
  train(indexer: IndexerName, options: JobOptions = {}): Promise<TrainingRound> {
    return this.#job(options, (api, report) => api.train(indexer, report));
  }

  /** Fixes the list that `rows` reads, so that it holds still under edits until the next search. */
  search(query: Query): Promise<QueryResult> {
    return this.#worker.run((api) => api.search(query));
  }

  /** The last search's counts, with current topics. */
  recount(): Promise<QueryResult> {
    return this.#worker.run((api) => api.recount());
  }

  /** A window on the last search, with current topics. */
  rows(start: number, count: number): Promise<Row[]> {
    return this.#worker.run((api) => api.rows(start, count));
  }

  document(place: number): Promise<DocumentView> {
    return this.#worker.run((api) => api.document(place));
  }

  /** Marks and reasons for a document's topics. Slower than `document`, since it may load an indexer. */
  evidence(place: number): Promise<TopicEvidence[]> {
    return this.#worker.run((api) => api.evidence(place));
  }

  edit(edit: Edit): Promise<void> {
    return this.#worker.run((api) => api.edit(edit));
  }

  /** Gives the edit that was taken back, if there was one. */
  undo(): Promise<Edit | undefined> {
    return this.#worker.run(async (api) => api.undo());
  }

  /** Labels from the project and its vocabulary that contain the typed text, best first. */
  completeTopic(typed: string): Promise<string[]> {
    return this.#worker.run((api) => api.completeTopic(typed));
  }

  /** The commonest topics of the whole collection. */
  topicCounts(limit: number): Promise<TopicCount[]> {
    return this.#worker.run((api) => api.topicCounts(limit));
  }

  /** Up to three passages from each of `count` documents that have the topic, from the `start`th on. */
  occurrences(label: string, start: number, count: number): Promise<Occurrence[]> {
    return this.#worker.run((api) => api.occurrences(label, start, count));
  }

  /** All documents with their current topics. The file has a name to download it under. */
  exportTopics(format: ExportFormat, options: JobOptions = {}): Promise<File> {
    return this.#job(options, (api, report) => api.exportTopics(format, report));
  }

  /** For the Lab: a JSON Lines corpus. `confirmed` leaves out the suggestions that nobody accepted. */
  corpusFile(topics: 'current' | 'confirmed'): Promise<File> {
    return this.#worker.run((api) => api.corpusFile(topics));
  }

  exportModel(): Promise<File> {
    return this.#worker.run((api) => api.exportModel());
  }

  loadModel(file: File): Promise<void> {
    return this.#job({}, (api) => api.loadModel(file));
  }

  /** The whole project as one `.keyleaf` file. */
  exportProject(options: JobOptions = {}): Promise<File> {
    return this.#job(options, (api, report) => api.exportProject(report));
  }

  /** Replaces the open project, once the whole file has proved sound. Saving is then off. */
  openProjectFile(file: File, options: JobOptions = {}): Promise<void> {
    return this.#job(options, (api, report) => api.openProjectFile(file, report));
  }

  /** Replaces the open project with an empty one. Ask first if `state.hasUnsavedWork`. */
  newProject(): Promise<void> {
    return this.#job({}, (api) => api.newProject());
  }

  /** On: stores the project and every later change, or tries again after a failure. Off: deletes the stored copy. */
  setSaving(on: boolean): Promise<void> {
    if (on) navigator.storage?.persist?.().catch(() => {});
    return this.#worker.run((api) => api.setSaving(on));
  }

  /** Last saved first. Asking stores nothing. */
  savedProjects(): Promise<SavedProject[]> {
    return this.#worker.run((api) => api.savedProjects());
  }

  openSaved(id: string, options: JobOptions = {}): Promise<void> {
    return this.#job(options, (api, report) => api.openSaved(id, report));
  }

  /** The open project (`state.id`) or a saved one. */
  rename(id: string, name: string): Promise<void> {
    return this.#worker.run((api) => api.rename(id, name));
  }

  /** If it is the open project, that stays in memory, with saving off. */
  deleteSaved(id: string): Promise<void> {
    return this.#worker.run((api) => api.deleteSaved(id));
  }

  storageUse(): Promise<StorageUse> {
    return storageUse();
  }

  /** The open project, saved projects, the user's packs and cached files. */
  async deleteEverything(): Promise<void> {
    await this.#worker.run((api) => api.cancel());
    await this.newProject();
    for (const lang of [...ownPacks.packs.keys()]) await ownPacks.remove(lang).catch(() => {});
    await deleteAllStorage();
  }

  /** Cancel is a message, because ending this worker would end the project. */
  async #job<T>(options: JobOptions, call: (api: Api, report: ProgressListener) => Promise<T>): Promise<T> {
    const { onProgress, signal } = options;
    return this.#worker.run(async (api) => {
      signal?.throwIfAborted();
      const cancel = (): void => void api.cancel();
      signal?.addEventListener('abort', cancel);
      try {
        return await call(
          api,
          proxy((progress) => onProgress?.(progress)),
        );
      } catch (error) {
        throw signal?.aborted ? signal.reason : error;
      } finally {
        signal?.removeEventListener('abort', cancel);
      }
    });
  }
}
