import { proxy } from 'comlink';
import { INDEXER_NAMES, INDEXERS, type IndexerName } from '../../indexers/registry.ts';
import type { Progress } from '../../progress.ts';
import type { SampleModel, Tagging, WorkerApi } from '../../workers/api.ts';
import type { WorkerBridge } from '../../workers/bridge.ts';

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
  readonly training?: Progress;
  readonly trainingFailure?: string;
}

/** From this many characters, tagging waits for a pause in typing. */
const LONG_TEXT = 20_000;
const PAUSE_MS = 250;
/** From this many, a fresh worker is quicker than waiting for an answer that is no longer wanted. */
const HUGE_TEXT = 2_000_000;

export function canTag({ indexer, model }: Column): boolean {
  return INDEXERS[indexer].worksUntrained || model !== undefined;
}

/** The Tag view's state. A column has one request under way at most, and then skips to the newest text. */
export class TagSession {
  draft: Draft = '';
  readonly columns = new Map<IndexerName, Column>(INDEXER_NAMES.map((indexer) => [indexer, { indexer }]));
  readonly #createWorker: () => WorkerBridge<WorkerApi>;
  readonly #tagger: WorkerBridge<WorkerApi>;
  readonly #onChange: () => void;
  readonly #trainings = new Map<IndexerName, AbortController>();
  #pause?: ReturnType<typeof setTimeout>;

  constructor(createWorker: () => WorkerBridge<WorkerApi>, onChange: () => void) {
    this.#createWorker = createWorker;
    this.#tagger = createWorker();
    this.#onChange = onChange;
    // A failure here shows itself, with Retry, once there is a text.
    this.#tagger.run((api) => api.warmUp()).catch(() => {});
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

  async train(indexer: IndexerName): Promise<void> {
    const controller = new AbortController();
    this.#trainings.set(indexer, controller);
    const trainer = this.#createWorker();
    let isRunning = true;
    // Progress travels on its own channel, so it can arrive after the end.
    const onProgress = (training: Progress): void => {
      if (isRunning) this.#update(indexer, { training });
    };
    this.#update(indexer, { training: { stage: 'Starting', done: 0 }, trainingFailure: undefined });
    try {
      const model = await trainer.run(
        (api) => api.trainOnSample(indexer, proxy(onProgress)),
        controller.signal,
      );
      this.#update(indexer, { model });
      this.#tag(indexer);
    } catch (error) {
      if (!controller.signal.aborted) this.#update(indexer, { trainingFailure: (error as Error).message });
    } finally {
      isRunning = false;
      trainer.stop();
      this.#update(indexer, { training: undefined });
    }
  }

  cancelTraining(indexer: IndexerName): void {
    this.#trainings.get(indexer)?.abort();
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
    if (column.working || !canTag(column) || column.outcome?.draft === draft) return;
    this.#update(indexer, { working: draft });
    let outcome: Outcome;
    try {
      const tagging = await this.#tagger.run((api) => api.tag(draft.toString(), indexer, column.model));
      outcome = { kind: 'topics', draft, tagging };
    } catch (error) {
      const { name, message } = error as Error;
      if (name === 'AbortError') return;
      outcome = { kind: name === 'KeyleafError' ? 'refused' : 'failed', draft, message };
    }
    if (draft === this.draft) return this.#update(indexer, { working: undefined, outcome });
    this.#update(indexer, { working: undefined });
    if (!this.#pause) this.#tag(indexer);
  }

  #column(indexer: IndexerName): Column {
    return this.columns.get(indexer) as Column;
  }

  #update(indexer: IndexerName, change: Partial<Column>): void {
    this.columns.set(indexer, { ...this.#column(indexer), ...change });
    this.#onChange();
  }
}
