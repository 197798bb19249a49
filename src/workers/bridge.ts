import { type Remote, wrap } from 'comlink';

interface Connection<Api> {
  worker: Worker;
  /** Boxed, because a Comlink proxy would be asked for `then`. */
  ready: Promise<{ api: Remote<Api> }>;
  /** Rejects the calls under way. */
  pending: Set<(reason: unknown) => void>;
}

/** Owns one Comlink worker: starts it on demand, ends it to cancel, and starts another after a failure. */
export class WorkerBridge<Api> {
  readonly #spawn: () => Worker;
  readonly #prepare: (api: Remote<Api>) => Promise<void>;
  readonly #onDeath?: () => void;
  #connection?: Connection<Api>;

  /**
   * The worker's first message says that it listens. `prepare` then runs before any call.
   * `onDeath` is for a worker that holds something, which is lost even if no call is under way.
   */
  constructor(spawn: () => Worker, prepare: (api: Remote<Api>) => Promise<void>, onDeath?: () => void) {
    this.#onDeath = onDeath;
    this.#spawn = spawn;
    this.#prepare = prepare;
  }

  /** Aborting ends the worker, which is the only way to stop a busy one, so its other calls reject too. */
  async run<T>(call: (api: Remote<Api>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    const abort = (): void => this.#end(connection, signal?.reason);
    let fail = (_reason: unknown): void => {};
    try {
      return await new Promise<T>((resolve, reject) => {
        fail = reject;
        connection.pending.add(fail);
        signal?.addEventListener('abort', abort);
        connection.ready.then(({ api }) => call(api)).then(resolve, reject);
      });
    } finally {
      connection.pending.delete(fail);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Frees the worker and its memory. Calls under way reject with an `AbortError`. */
  stop(): void {
    if (this.#connection) this.#end(this.#connection, new DOMException('Cancelled.', 'AbortError'));
  }

  #connect(): Connection<Api> {
    const worker = this.#spawn();
    let started = false;
    const listening = new Promise((resolve) => worker.addEventListener('message', resolve, { once: true }));
    const ready = listening.then(async () => {
      started = true;
      const api = wrap<Api>(worker);
      await this.#prepare(api);
      return { api };
    });
    const connection: Connection<Api> = { worker, ready, pending: new Set() };
    ready.catch((error) => this.#end(connection, error));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const message = started
        ? 'The background worker stopped unexpectedly.'
        : 'The background worker could not be loaded. Check your connection.';
      const hasDied = started && this.#connection === connection;
      this.#end(connection, new Error(message, { cause: event.message }));
      if (hasDied) this.#onDeath?.();
    });
    return connection;
  }

  #end(connection: Connection<Api>, reason: unknown): void {
    if (this.#connection === connection) this.#connection = undefined;
    connection.worker.terminate();
    for (const reject of connection.pending) reject(reason);
  }
}
