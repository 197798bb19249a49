import { LitElement, type PropertyDeclarations } from 'lit';
import type { Progress } from '../../progress.ts';
import { CollectionClient } from '../../workers/collection/client.ts';
import type { CollectionState, JobOptions, Query } from '../../workers/collection/types.ts';

/** It may give a sentence that says how it went. */
type Work = (options: Required<JobOptions>) => Promise<unknown>;

const REOPEN_PAUSE_MS = 30_000;

export interface Question {
  heading: string;
  detail: string;
  action: string;
}

/** What the parts of the Collection view share: the project, the search, and the one long job. Fires `change`. */
export class Workspace extends EventTarget {
  readonly client = new CollectionClient();
  /** Another object whenever the list is to be made again. */
  query: Query = {};
  job?: { progress: Progress; cancel(): void };
  notice?: string;
  failure?: { message: string; retry?(): void };
  question?: Question & { answer(agreed: boolean): void };
  /** A project that ends its worker as soon as it opens must not be opened again and again. */
  #reopenedAt = -Infinity;

  constructor() {
    super();
    this.client.addEventListener('change', () => this.#changed());
    this.client.addEventListener('lost', (event) => {
      // The calls that were under way fail first.
      setTimeout(() => this.#recover((event as CustomEvent<CollectionState>).detail));
    });
  }

  get state(): CollectionState {
    return this.client.state;
  }

  get isEmpty(): boolean {
    const { documents, vocabulary, model } = this.state;
    return !documents && !vocabulary && !model;
  }

  search(change: Query = {}): void {
    this.query = { ...this.query, ...change };
    this.#changed();
  }

  /** Long work, with progress and Cancel. */
  async run(stage: string, work: Work): Promise<void> {
    if (this.job) return;
    const controller = new AbortController();
    const job = { progress: { stage, done: 0 }, cancel: () => controller.abort() };
    const onProgress = (progress: Progress): void => {
      job.progress = progress;
      this.#changed();
    };
    this.job = job;
    this.dismiss();
    try {
      const outcome = await work({ onProgress, signal: controller.signal });
      if (typeof outcome === 'string') this.notice = outcome;
    } catch (error) {
      if (controller.signal.aborted) this.notice = 'Cancelled. What was done by then is kept.';
      else this.#fail(error, () => this.run(stage, work));
    }
    this.job = undefined;
    this.#changed();
  }

  /** Long work after which the list is out of date, however it ended. */
  rework(stage: string, work: Work): Promise<void> {
    return this.run(stage, (options) => work(options).finally(() => this.search()));
  }

  /** Work that puts another project in the place of this one. */
  async replace(stage: string, work: Work): Promise<void> {
    const mayClose =
      !this.state.hasUnsavedWork ||
      (await this.ask({
        heading: `Close “${this.state.name}” without saving?`,
        detail: 'It has work that is neither saved on this device nor in a project file.',
        action: 'Close without saving',
      }));
    if (!mayClose) return;
    await this.rework(stage, async (options) => {
      await work(options);
      this.query = {};
    });
  }

  /** Short work, which shows only if it fails. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.#fail(error, () => {
        this.dismiss();
        this.attempt(work);
      });
    }
  }

  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agreed: boolean): void => {
        this.question = undefined;
        this.#changed();
        resolve(agreed);
      };
      this.question = { ...question, answer };
      this.#changed();
    });
  }

  readonly dismiss = (): void => {
    this.notice = undefined;
    this.failure = undefined;
    this.#changed();
  };

  async #recover({ id, name, documents, saving, hasUnsavedWork }: CollectionState): Promise<void> {
    const isStored = saving.status !== 'off';
    if (!isStored && !documents) return;
    this.question?.answer(false);
    this.query = {};
    if (isStored && performance.now() - this.#reopenedAt > REOPEN_PAUSE_MS) {
      await this.rework('Opening the project again', (options) => this.client.openSaved(id, options));
      this.#reopenedAt = performance.now();
    }
    const outcome =
      this.state.id === id
        ? `“${name}” is open again, as it was last saved.`
        : `“${name}” was closed. Open it again from ${isStored ? 'the saved projects' : 'a project file, or add its files again'}.`;
    const loss = hasUnsavedWork ? ' Work that was not saved is lost.' : '';
    this.failure = { message: `The background worker stopped unexpectedly. ${outcome}${loss}` };
    this.#changed();
  }

  #fail(error: unknown, retry: () => void): void {
    this.failure = { message: error instanceof Error ? error.message : String(error), retry };
    this.#changed();
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}

/** A component that is drawn again whenever its workspace changes. */
export class WorkspaceElement extends LitElement {
  static override properties: PropertyDeclarations = { workspace: {} };
  declare workspace: Workspace;
  readonly #redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.workspace.addEventListener('change', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.workspace.removeEventListener('change', this.#redraw);
  }
}
