import type { Remote } from 'comlink';
import type { WorkerApi } from '../api.ts';
import type { WorkerBridge } from '../bridge.ts';
import { WorkerPool } from '../pool.ts';

/** Each holds the packs and a model, so more would cost much memory for little speed. */
const MAX_TAGGERS = 6;

/** The project worker's own workers. They do all that may take long or fail badly, and Cancel ends them. */
export class Helpers {
  readonly explainer: WorkerBridge<WorkerApi>;
  readonly pool: WorkerPool<WorkerApi>;
  readonly #create: () => WorkerBridge<WorkerApi>;

  constructor(create: () => WorkerBridge<WorkerApi>, cores: number) {
    this.#create = create;
    this.explainer = create();
    this.pool = new WorkerPool(create, Math.min(cores, MAX_TAGGERS));
  }

  /** Runs one call in a worker that then gives its memory back. */
  async once<T>(call: (api: Remote<WorkerApi>) => Promise<T>, signal: AbortSignal): Promise<T> {
    const worker = this.#create();
    try {
      return await worker.run(call, signal);
    } finally {
      worker.stop();
    }
  }
}
