import type { Remote } from 'comlink';
import type { WorkerBridge } from './bridge.ts';

/** Spreads tasks over several workers. Each starts when it is first needed. */
export class WorkerPool<Api> {
  readonly #workers: WorkerBridge<Api>[];

  constructor(createWorker: () => WorkerBridge<Api>, size: number) {
    this.#workers = Array.from({ length: Math.max(1, size) }, createWorker);
  }

  /**
   * Gives each task to the next free worker, and returns the results in the tasks' order.
   * An abort or a failed task ends the busy workers at once. With `tasksEach` at 2, a worker never waits for its next task.
   */
  async map<Task, Result>(
    tasks: readonly Task[],
    call: (api: Remote<Api>, task: Task) => Promise<Result>,
    signal?: AbortSignal,
    tasksEach = 1,
  ): Promise<Result[]> {
    signal?.throwIfAborted();
    const ending = new AbortController();
    const abort = (): void => ending.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const results = new Array<Result>(tasks.length);
    const queue = tasks.entries();
    try {
      await Promise.all(
        Array.from({ length: tasksEach }, () => this.#workers)
          .flat()
          .map(async (worker) => {
            for (const [place, task] of queue) {
              results[place] = await worker.run((api) => call(api, task), ending.signal);
            }
          }),
      );
      return results;
    } finally {
      signal?.removeEventListener('abort', abort);
      ending.abort();
    }
  }

  /** Frees the workers and their memory. */
  stop(): void {
    for (const worker of this.#workers) worker.stop();
  }
}
