import { proxy, type Remote, releaseProxy } from 'comlink';
import type { Document } from '../../corpus/document.ts';
import type { ExportFormat } from '../../corpus/export/formats.ts';
import { KeyleafError } from '../../errors.ts';
import { decodeModel } from '../../indexers/model.ts';
import type { IndexerName } from '../../indexers/registry.ts';
import type { ProgressListener } from '../../progress.ts';
import type { AssetLender } from '../../storage/asset-store.ts';
import { deleteProject, listProjects, loadProject, renameProject } from '../../storage/project/database.ts';
import { readProjectFile, writeProjectFile } from '../../storage/project/file.ts';
import { Project } from '../../storage/project/project.ts';
import type { WorkerApi } from '../api.ts';
import { WorkerBridge } from '../bridge.ts';
import type { ChosenFile } from '../chosen-file.ts';
import { throttle } from '../throttle.ts';
import { applyEdit } from './edits.ts';
import { evidenceOf, occurrencesIn } from './evidence.ts';
import { corpusFile, exportTopics } from './exports.ts';
import { Helpers } from './helpers.ts';
import { Intake } from './intake.ts';
import { type Job, tagAll, train } from './learning.ts';
import { Session } from './session.ts';
import type * as Data from './types.ts';

/** While a job changes the project, the page hears of it this often. */
const PUBLISH_MS = 250;

/** The project's worker. `CollectionClient` documents the calls. */
export class CollectionApi {
  readonly #helpers: Helpers;
  #lender!: AssetLender;
  #onState!: (state: Data.CollectionState) => unknown;
  #session = new Session(new Project(), () => this.#publishSoon());
  #timer?: ReturnType<typeof setTimeout>;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelling = new AbortController();

  /** `spawn` starts a worker that exposes a `WorkerApi`. */
  constructor(spawn: () => Worker, cores: number) {
    const lend = (path: string, open: Remote<(file: Blob) => Promise<void>>): Promise<void> => {
      const relay = proxy((file: Blob) => open(file));
      // Comlink closes a proxy that is no longer referred to, even while a call on it waits.
      return this.#lender.lend(path, relay).finally(() => open[releaseProxy]());
    };
    this.#helpers = new Helpers(
      () => new WorkerBridge<WorkerApi>(spawn, (api) => api.connect(proxy({ lend }))),
      cores,
    );
  }

  connect(lender: AssetLender, onState: (state: Data.CollectionState) => unknown): Promise<void> {
    this.#lender = lender;
    this.#onState = onState;
    return this.#publish();
  }

  /** Stops the job under way, and those that wait. */
  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
  }

  importFiles(
    files: ChosenFile[],
    options: Data.ImportOptions,
    report: ProgressListener,
  ): Promise<Data.ImportReport> {
    return this.#job(report, async ({ open, helpers, onProgress, signal }) => {
      const intake = new Intake(open);
      const onBatch = (documents: Document[]): void => {
        if (signal.aborted) return;
        for (const document of documents) intake.take(document);
        void this.#session.search.catchUp();
      };
      const { skipped, vocabulary } = await helpers.once(
        (api) => api.readFiles(files, options, proxy(onBatch), proxy(onProgress)),
        signal,
      );
      if (vocabulary) open.setVocabulary(vocabulary);
      return { added: intake.added, duplicates: intake.duplicates, skipped, vocabulary: vocabulary?.name };
    });
  }

  setVocabulary(source: File, report: ProgressListener): Promise<void> {
    return this.#job(report, async ({ open, helpers, onProgress, signal }) => {
      const { name, file } = await helpers.once(
        (api) => api.readVocabulary(source, proxy(onProgress)),
        signal,
      );
      open.setVocabulary({ name, vocabulary: JSON.parse(await file.text()) });
    });
  }

  removeVocabulary(): Promise<void> {
    return this.#job(undefined, async ({ open }) => open.setVocabulary(null));
  }

  missingTopics(): Data.TopicCount[] {
    return this.#session.search.missingTopics();
  }

  tagAll(tagger: Data.Tagger, report: ProgressListener): Promise<Data.TaggingReport> {
    return this.#job(report, (job) => tagAll(job, tagger));
  }

  train(indexer: IndexerName, report: ProgressListener): Promise<Data.TrainingRound> {
    return this.#job(report, (job) => train(job, indexer));
  }

  search(query: Data.Query): Promise<Data.QueryResult> {
    return this.#session.search.run(query);
  }

  recount(): Data.QueryResult {
    return this.#session.search.recount();
  }

  rows(start: number, count: number): Data.Row[] {
    return this.#session.search.rows(start, count);
  }

  document(place: number): Data.DocumentView {
    const { search, open } = this.#session;
    return { ...search.row(place), text: open.project.columns.documents[place].text };
  }

  evidence(place: number): Promise<Data.TopicEvidence[]> {
    return evidenceOf(this.#session.open, this.#helpers, place);
  }

  async edit(edit: Data.Edit): Promise<void> {
    this.#session.undos.push(applyEdit(this.#session.open, edit));
    await this.#publish();
  }

  async undo(): Promise<Data.Edit | undefined> {
    const last = this.#session.undos.pop();
    last?.revert();
    await this.#publish();
    return last?.edit;
  }

  completeTopic(typed: string): string[] {
    return this.#session.search.completeTopic(typed);
  }

  topicCounts(limit: number): Data.TopicCount[] {
    const { labels, places } = this.#session.open;
    return labels.count(places, limit).topics;
  }

  async occurrences(label: string, start: number, count: number): Promise<Data.Occurrence[]> {
    const { open } = this.#session;
    const places = open.places.filter(open.labels.matcher(label)).slice(start, start + count);
    return (
      await Promise.all(places.map((place) => occurrencesIn(open, this.#helpers, label, place)))
    ).flat();
  }

  exportTopics(format: ExportFormat, report: ProgressListener): Promise<File> {
    return this.#job(report, (job) => exportTopics(cancellable(job), format));
  }

  corpusFile(topics: 'current' | 'confirmed'): Promise<File> {
    return corpusFile(this.#session.open, topics);
  }

  exportModel(): File {
    const { open } = this.#session;
    return new File([open.modelFile().file], `${open.project.parts.model?.indexer}.model`);
  }

  loadModel(file: File): Promise<void> {
    return this.#job(undefined, async ({ open }) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      open.setModel((await decodeModel(bytes)).indexer, bytes, false);
    });
  }

  exportProject(report: ProgressListener): Promise<File> {
    return this.#job(report, async (job) => {
      const { project } = job.open;
      const { revision } = project;
      const blob = await writeProjectFile(project, cancellable(job).onProgress);
      this.#session.revisionOnFile = revision;
      return new File([blob], `${project.parts.settings.name}.keyleaf`);
    });
  }

  openProjectFile(file: File, report: ProgressListener): Promise<void> {
    return this.#job(report, async (job) =>
      this.#replace(await readProjectFile(file, cancellable(job).onProgress)),
    );
  }

  newProject(): Promise<void> {
    return this.#job(undefined, () => this.#replace(new Project()));
  }

  async setSaving(on: boolean): Promise<void> {
    const { saver } = this.#session;
    await (on ? saver.turnOn() : saver.turnOff()).finally(() => this.#publish());
  }

  savedProjects(): Promise<Data.SavedProject[]> {
    return listProjects();
  }

  openSaved(id: string, report: ProgressListener): Promise<void> {
    return this.#job(report, async ({ onProgress, signal }) => {
      onProgress({ stage: 'Opening the project', done: 0 });
      await this.#session.saver.settled();
      const { project, generation } = await loadProject(id);
      signal.throwIfAborted();
      await this.#replace(project, { id, generation });
    });
  }

  async rename(id: string, written: string): Promise<void> {
    const name = written.trim();
    if (!name) throw new KeyleafError('A project needs a name.');
    const { saver, open } = this.#session;
    if (id === saver.id) open.project.configure({ name });
    await saver.settled();
    if (id !== saver.id || saver.state.status === 'saved') await renameProject(id, name);
    await this.#publish();
  }

  async deleteSaved(id: string): Promise<void> {
    if (id === this.#session.saver.id) await this.setSaving(false);
    await deleteProject(id);
  }

  async #replace(project: Project, stored?: { id: string; generation: number }): Promise<void> {
    await this.#session.saver.settled();
    this.#helpers.explainer.stop();
    this.#session = new Session(project, () => this.#publishSoon(), this.#session.revision, stored);
    void this.#session.search.catchUp();
  }

  #job<T>(report: ProgressListener | undefined, work: (job: Job) => Promise<T>): Promise<T> {
    const { signal } = this.#cancelling;
    const onProgress = throttle((progress) => void (signal.aborted || report?.(progress)));
    const result = this.#queue.then(async () => {
      signal.throwIfAborted();
      try {
        return await work({ open: this.#session.open, helpers: this.#helpers, onProgress, signal });
      } finally {
        this.#helpers.pool.stop();
        await this.#publish();
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #publishSoon(): void {
    this.#timer ??= setTimeout(() => this.#publish(), PUBLISH_MS);
  }

  /** A call waits for this, so the page has the new state by the time that the call resolves. */
  async #publish(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#onState(this.#session.state());
  }
}

/** For work in this thread, which Cancel stops at its next report. */
function cancellable(job: Job): Job {
  const onProgress: ProgressListener = (progress) => {
    job.signal.throwIfAborted();
    job.onProgress(progress);
  };
  return { ...job, onProgress };
}
