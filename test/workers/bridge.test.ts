import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerBridge } from '../../src/workers/bridge.ts';

/** A bridge whose workers are message ports. The first `broken` of them never start. */
function createBridge(broken = 0) {
  const workers = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
    const number = workers.push(worker);
    if (number <= broken) setTimeout(() => worker.dispatchEvent(new Event('error')));
    else {
      expose({ number: () => number, hang: () => new Promise(() => {}) }, port2);
      port2.postMessage('listening');
    }
    return worker;
  };
  const bridge = new WorkerBridge(spawn, async () => {});
  onTestFinished(() => bridge.stop());
  return { bridge, workers, number: (signal) => bridge.run((api) => api.number(), signal) };
}

test('starts one worker on demand, which a late abort leaves alone', async () => {
  const { workers, number } = createBridge();
  expect(workers).toHaveLength(0);
  const controller = new AbortController();
  expect(await number(controller.signal)).toBe(1);
  controller.abort();
  expect(await number()).toBe(1);
});

test('aborting ends the worker and rejects, and the next call finishes', async () => {
  const { bridge, workers, number } = createBridge();
  const controller = new AbortController();
  const call = bridge.run((api) => api.hang(), controller.signal);
  await number();
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(await number()).toBe(2);
});

test('a worker that fails to load is reported, then replaced', async () => {
  const { number } = createBridge(1);
  await expect(number()).rejects.toThrow('could not be loaded');
  expect(await number()).toBe(2);
});

test('a worker that dies is reported, then replaced', async () => {
  const { bridge, workers, number } = createBridge();
  const call = bridge.run((api) => api.hang());
  await number();
  workers[0].dispatchEvent(new Event('error'));
  await expect(call).rejects.toThrow('stopped unexpectedly');
  expect(await number()).toBe(2);
});
