import { proxy, type Remote } from 'comlink';
import { INDEXER_NAMES, INDEXERS, type IndexerName, needsVocabulary } from '../../indexers/registry.ts';
import type { Progress, ProgressListener } from '../../progress.ts';
import { DEFAULT_LANGUAGE, type LanguageCode } from '../../text/languages.ts';
import type { PackInfo } from '../../wikipedia/pack-format.ts';
import type { WorkerApi } from '../../workers/api.ts';
import type { WorkerBridge } from '../../workers/bridge.ts';
import type { SampleModel, Tagging, VocabularyFile } from '../../workers/types.ts';

/** One state of the text. It becomes a string only when it is sent, so a keystroke never copies a long text. */
export interface Draft {
  length: number;
  toString(): string;
}

export type Outcome =
  | { kind: 'topics'; draft: Draft; tagging: Tagging }
  | { kind: 'refused'; draft: Draft; message: string }
  | { kind: 'failed'; draft: Draft; message: string };

export interface Column {
  readonly indexer: IndexerName;
  /** The latest answer. It stays on show, for an older draft, until the next one arrives. */
  readonly outcome?: Outcome;
  /** The draft that the worker has now. */
  readonly working?: Draft;
  readonly model?: SampleModel;
  readonly vocabulary?: VocabularyFile;
  /** Training, or reading a vocabulary. */
  readonly preparing?: Progress;
  readonly preparationFailure?: string;
}

/** From this many characters, tagging waits for a pause in typing. */
const LONG_TEXT = 20_000;
const PAUSE_MS = 250;
/** From this many, a fresh worker is quicker than waiting for an answer that is no longer wanted. */
const HUGE_TEXT = 2_000_000;
const FIRST_SHOWN = 4;

export function canTag({ indexer, model, vocabulary }: Column): boolean {
  if (needsVocabulary(indexer)) return vocabulary !== undefined;
  return INDEXERS[indexer].worksUntrained || model !== undefined;
}

/** The Tag view's state. A column has one request under way at most, and then skips to the newest text. */
export class TagSession {
  draft: Draft = '';
  readonly columns = new Map<IndexerName, Column>(INDEXER_NAMES.map((indexer) => [indexer, { indexer }]));
  readonly shown = new Set(INDEXER_NAMES.slice(0, FIRST_SHOWN));
  /** The user's choice, which overrides detection. */
  chosenLanguage?: LanguageCode;
  /** That of the latest topics. A text that does not tell its language is read in this one. */
  language: LanguageCode;
  /** The pack of that language, once it has loaded. */
  pack?: PackInfo;
  readonly #createWorker: () => WorkerBridge<WorkerApi>;
  readonly #tagger: WorkerBridge<WorkerApi>;
  readonly #onChange: () => void;
  readonly #preparations = new Map<IndexerName, AbortController>();
  #joined?: { draft: Draft; text: string };
  #pause?: ReturnType<typeof setTimeout>;

  constructor(
    createWorker: () => WorkerBridge<WorkerApi>,
    onChange: () => void,
    language = DEFAULT_LANGUAGE,
  ) {
    this.#createWorker = createWorker;
    this.#tagger = createWorker();
    this.#onChange = onChange;
    this.language = language;
    this.#warmUp();
  }

  /** Whether a long text is being tagged, which is worth showing and cancelling. */
  get isBusy(): boolean {
    return this.#isWorkingOn(LONG_TEXT);
  }

  setDraft(draft: Draft): void {
    this.draft = draft;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#isWorkingOn(HUGE_TEXT)) this.#stop();
    if (draft.length < LONG_TEXT) this.#tagAll();
    else this.#pause = setTimeout(() => this.#tagAll(), PAUSE_MS);
    this.#onChange();
  }

  cancel(): void {
    const { draft } = this;
    for (const { indexer, working } of this.columns.values()) {
      if (working) this.#update(indexer, { outcome: { kind: 'failed', draft, message: 'Cancelled.' } });
    }
    clearTimeout(this.#pause);
    this.#stop();
  }

  /** Starts from a fresh worker, because a worker never asks again for a script that failed to load. */
  retry(): void {
    this.#stop();
    for (const { indexer, outcome } of this.columns.values()) {
      if (outcome?.kind === 'failed') this.#update(indexer, { outcome: undefined });
    }
    this.#tagAll();
  }

  chooseLanguage(language?: LanguageCode): void {
    this.chosenLanguage = language;
    this.language = language ?? this.language;
    this.restart();
  }

  /** Forgets all topics and the worker's packs, after a change of language or pack. */
  restart(): void {
    this.#stop();
    this.pack = undefined;
    for (const indexer of INDEXER_NAMES) this.#update(indexer, { outcome: undefined });
    if (this.draft.length === 0) this.#warmUp();
    this.#tagAll();
  }

  /** Only the columns on show are tagged. The last one stays. */
  toggle(indexer: IndexerName): void {
    if (!this.shown.has(indexer)) this.shown.add(indexer);
    else if (this.shown.size > 1) this.shown.delete(indexer);
    this.#tag(indexer);
    this.#onChange();
  }

  train(indexer: IndexerName): Promise<void> {
    return this.#prepare(indexer, async (api, onProgress) => ({
      model: await api.trainOnSample(indexer, onProgress),
    }));
  }

  /** Shows the column with that model, or takes its model away. */
  setModel(indexer: IndexerName, model?: SampleModel): void {
    this.cancelPreparation(indexer);
    this.shown.add(indexer);
    this.#update(indexer, { model, outcome: undefined, preparationFailure: undefined });
    this.#tag(indexer);
  }

  readVocabulary(indexer: IndexerName, file: File): Promise<void> {
    return this.#prepare(indexer, async (api, onProgress) => ({
      vocabulary: await api.readVocabulary(file, onProgress),
    }));
  }

  cancelPreparation(indexer: IndexerName): void {
    this.#preparations.get(indexer)?.abort();
  }

  /** Gets what a column needs from a worker of its own, so that tagging goes on and Cancel is prompt. */
  async #prepare(
    indexer: IndexerName,
    work: (api: Remote<WorkerApi>, onProgress: ProgressListener) => Promise<Partial<Column>>,
  ): Promise<void> {
    this.cancelPreparation(indexer);
    const controller = new AbortController();
    this.#preparations.set(indexer, controller);
    const isCurrent = (): boolean => this.#preparations.get(indexer) === controller;
    const worker = this.#createWorker();
    // Progress travels on its own channel, so it can arrive after the end.
    const onProgress = (preparing: Progress): void => {
      if (isCurrent()) this.#update(indexer, { preparing });
    };
    this.#update(indexer, { preparing: { stage: 'Starting', done: 0 }, preparationFailure: undefined });
    try {
      const prepared = await worker.run((api) => work(api, proxy(onProgress)), controller.signal);
      this.#update(indexer, { ...prepared, outcome: undefined });
      this.#tag(indexer);
    } catch (error) {
      if (!controller.signal.aborted) this.#update(indexer, { preparationFailure: (error as Error).message });
    } finally {
      worker.stop();
      if (isCurrent()) {
        this.#preparations.delete(indexer);
        this.#update(indexer, { preparing: undefined });
      }
    }
  }

  async #warmUp(): Promise<void> {
    // A failure here shows itself, with Retry, once there is a text.
    const pack = await this.#tagger.run((api) => api.warmUp(this.language)).catch(() => undefined);
    this.pack ??= pack;
    this.#onChange();
  }

  #isWorkingOn(length: number): boolean {
    return [...this.columns.values()].some(({ working }) => working && working.length >= length);
  }

  #stop(): void {
    this.#tagger.stop();
    for (const indexer of INDEXER_NAMES) this.#update(indexer, { working: undefined });
  }

  #tagAll(): void {
    this.#pause = undefined;
    for (const indexer of INDEXER_NAMES) this.#tag(indexer);
  }

  async #tag(indexer: IndexerName): Promise<void> {
    const { draft } = this;
    const column = this.#column(indexer);
    if (draft.length === 0) return this.#update(indexer, { outcome: undefined });
    if (!this.shown.has(indexer)) return;
    if (column.working || !canTag(column) || column.outcome?.draft === draft) return;
    this.#update(indexer, { working: draft });
    const language = { chosen: this.chosenLanguage, current: this.language };
    let outcome: Outcome;
    try {
      const tagging = await this.#tagger.run((api) =>
        api.tag(this.#textOf(draft), indexer, language, column.model, column.vocabulary),
      );
      outcome = { kind: 'topics', draft, tagging };
    } catch (error) {
      const { name, message } = error as Error;
      if (name === 'AbortError') return;
      outcome = { kind: name === 'KeyleafError' ? 'refused' : 'failed', draft, message };
    }
    const { model, vocabulary } = this.#column(indexer);
    const isWanted = draft === this.draft && column.vocabulary === vocabulary && column.model === model;
    if (isWanted && outcome.kind === 'topics') {
      this.pack = outcome.tagging.pack;
      this.language = this.pack.lang;
    }
    if (isWanted) return this.#update(indexer, { working: undefined, outcome });
    this.#update(indexer, { working: undefined });
    if (!this.#pause) this.#tag(indexer);
  }

  /** Joining a book's lines takes a while, so the columns share one string. */
  #textOf(draft: Draft): string {
    if (this.#joined?.draft !== draft) this.#joined = { draft, text: draft.toString() };
    return this.#joined.text;
  }

  #column(indexer: IndexerName): Column {
    return this.columns.get(indexer) as Column;
  }

  #update(indexer: IndexerName, change: Partial<Column>): void {
    this.columns.set(indexer, { ...this.#column(indexer), ...change });
    this.#onChange();
  }
}
