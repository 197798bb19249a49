import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expose, proxy } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PUBLIC_FOLDER } from '../../scripts/data.ts';
import { WorkerApi } from '../../src/workers/api.ts';
import { tagInPool } from '../../src/workers/batch.ts';
import { WorkerBridge } from '../../src/workers/bridge.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { keyleaf } from '../engine.ts';

/** A pool of two, whose workers are message ports. */
function createPool(createApi, prepare = async () => {}) {
  const workers = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    expose(createApi(), port2);
    port2.postMessage('listening');
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  };
  const pool = new WorkerPool(() => new WorkerBridge(spawn, prepare), 2);
  onTestFinished(() => pool.stop());
  return { pool, workers };
}

const ended = (workers) => workers.map(({ terminate }) => terminate.mock.calls.length > 0);

test('a slow task holds up neither the others nor their order', async () => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const double = async (number) => {
    if (number === 1) await released;
    if (number === 4) release();
    return 2 * number;
  };
  const { pool, workers } = createPool(() => ({ double }));
  expect(await pool.map([1, 2, 3, 4], (api, number) => api.double(number))).toEqual([2, 4, 6, 8]);
  expect(ended(workers)).toEqual([false, false]);
});

test('a failure or an abort ends the busy workers, and the pool works again', async () => {
  const { pool, workers } = createPool(() => ({
    hang: () => new Promise(() => {}),
    fail: () => Promise.reject(new Error('broken')),
    answer: () => 42,
  }));
  const call = (api, name) => api[name]();
  await expect(pool.map(['hang', 'fail', 'answer'], call)).rejects.toThrow('broken');
  expect(ended(workers)).toEqual([true, false]);

  const controller = new AbortController();
  const hanging = pool.map(['hang', 'hang'], call, controller.signal);
  controller.abort();
  await expect(hanging).rejects.toMatchObject({ name: 'AbortError' });
  expect(ended(workers)).toEqual([true, true, true]);
  expect(await pool.map(['answer'], call)).toEqual([42]);
});

test('a batch gives what the engine gives, and a refused document stops no other', async () => {
  const lender = { lend: async (path, open) => open(new Blob([await readFile(join(PUBLIC_FOLDER, path))])) };
  const { pool, workers } = createPool(
    () => new WorkerApi(),
    (api) => api.connect(proxy(lender)),
  );
  const texts = ['The glacier melts. '.repeat(12_000), '氷河は小さくなっています。', 'The otter swims.'];
  const onProgress = vi.fn();
  const documents = texts.map((text) => ({ text }));
  expect(await tagInPool(pool, documents, { indexer: 'tfidf', onProgress })).toEqual([
    { lang: 'en', topics: await keyleaf.tag(texts[0], { indexer: 'tfidf' }) },
    { error: expect.stringContaining('script') },
    { lang: 'en', topics: await keyleaf.tag(texts[2], { indexer: 'tfidf' }) },
  ]);
  expect(workers).toHaveLength(2);
  expect(onProgress.mock.lastCall[0]).toMatchObject({ done: 3, total: 3 });
});
