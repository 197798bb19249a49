import { proxy, type Remote } from 'comlink';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import type { Progress, ProgressListener } from '../../progress.ts';
import type { WorkerApi } from '../../workers/api.ts';
import type { WorkerBridge } from '../../workers/bridge.ts';
import { createWorker } from '../../workers/client.ts';
import { progressBar } from './feedback.ts';

type Work<Api, T> = (api: Remote<Api>, onProgress: ProgressListener) => Promise<T>;

/** A component's work, in a worker of its own, with progress, Cancel and the failure. */
export class Task<Api> {
  /** For short calls beside the work, which show no progress. */
  readonly worker: WorkerBridge<Api>;
  readonly #host: LitElement;
  #running?: { controller: AbortController; progress: Progress };
  #failure?: string;

  constructor(host: LitElement, worker: WorkerBridge<Api>) {
    this.worker = worker;
    this.#host = host;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Cancels the work before it. Gives nothing if it fails or is cancelled. */
  async run<T>(stage: string, work: Work<Api, T>): Promise<T | undefined> {
    this.cancel();
    const running: { controller: AbortController; progress: Progress } = {
      controller: new AbortController(),
      progress: { stage, done: 0 },
    };
    const { signal } = running.controller;
    this.#running = running;
    const onProgress = (progress: Progress): void => {
      running.progress = progress;
      this.#host.requestUpdate();
    };
    try {
      return await this.worker.run((api) => work(api, proxy(onProgress)), signal);
    } catch (error) {
      if (!signal.aborted) this.#failure = (error as Error).message;
      return undefined;
    } finally {
      if (this.#running === running) this.#running = undefined;
      this.#host.requestUpdate();
    }
  }

  /** Also takes the last failure away. */
  readonly cancel = (): void => {
    this.#running?.controller.abort();
    this.#running = undefined;
    this.#failure = undefined;
    this.#host.requestUpdate();
  };

  render(): TemplateResult | typeof nothing {
    if (this.#failure) return html`<p class="failure" role="alert">${this.#failure}</p>`;
    if (!this.#running) return nothing;
    return html`<div class="row" .style=${'width: 100%'}>
      ${progressBar(this.#running.progress)}<button class="button" @click=${this.cancel}>Cancel</button>
    </div>`;
  }
}

/** Work on a user's files, after which the worker's memory is freed. */
export class WorkerTask extends Task<WorkerApi> {
  constructor(host: LitElement) {
    super(host, createWorker());
  }

  override async run<T>(stage: string, work: Work<WorkerApi, T>): Promise<T | undefined> {
    const result = await super.run(stage, work);
    if (!this.isRunning) this.worker.stop();
    return result;
  }
}
