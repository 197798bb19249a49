import { proxy } from 'comlink';
import { tagInPool } from '../../../src/workers/batch.ts';
import { WorkerBridge } from '../../../src/workers/bridge.ts';
import { createWorker, ownPacks } from '../../../src/workers/client.ts';
import { WorkerPool } from '../../../src/workers/pool.ts';
import { timeCollection } from './collection.js';

/** Through the product's own pool and workers. Each has the whole warm-up, and then a new engine. */
async function tagBatch({ name: indexer, warmUp, documents, workers }) {
  const pool = new WorkerPool(createWorker, workers);
  await pool.map(Array(workers).fill(warmUp), async (api, texts) => {
    await api.tagBatch(texts, indexer);
    await api.connect(proxy(ownPacks));
    await api.tagBatch([{ text: '' }], indexer);
  });
  const start = performance.now();
  await tagInPool(pool, documents, { indexer });
  return { ms: performance.now() - start };
}

function inWorker(job) {
  const spawn = () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  return new WorkerBridge(spawn, async () => {}).run((api) => api(job));
}

window.runJob = (job) =>
  (job.work === 'collection' ? timeCollection : job.workers ? tagBatch : inWorker)(job);
