import { availableParallelism } from 'node:os';
import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inThreads } from '../../lib/cli/threads.js';
import { fitTopics } from '../../src/indexers/per-topic/jobs.ts';
import { seededRandom } from '../../src/learn/random.ts';
import { CountMatrixBuilder } from '../../src/learn/sparse.ts';
import { spreadTopics } from '../../src/workers/spread.ts';
import { TopicHelper } from '../../src/workers/topic-helper.ts';

/** Topic t belongs to the rows that have column t. The last two topics have no row and one row. */
function createJob() {
  const random = seededRandom(1, 0);
  const builder = new CountMatrixBuilder();
  const lists = Array.from({ length: 150 }, () => []);
  for (let row = 0; row < 300; row++) {
    for (const [column, rows] of lists.entries()) {
      if (random() < 0.1) builder.add(column);
      else if (random() > 0.02) continue;
      rows.push(row);
    }
    builder.endRow();
  }
  const topics = [...lists, [], [7]].map((rows) => ({
    label: '',
    rows: Int32Array.from(rows),
    favoured: [],
  }));
  return { learner: 'trees', set: { matrix: builder.finish(), topics }, settings: {}, seed: 1 };
}

const job = createJob();
const inPlace = await fitTopics(job, { onProgress() {} });

/** Helpers that are message ports. */
function crew(cores, createHelper = () => new TopicHelper()) {
  const helpers = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    const helper = createHelper();
    expose(helper, port2);
    port2.postMessage('listening');
    const terminate = vi.fn(() => port1.close());
    helpers.push({ fitAll: vi.spyOn(helper, 'fitAll'), terminate });
    return Object.assign(port1, { terminate });
  };
  return { helpers, runTopics: spreadTopics(spawn, cores) };
}

// Each look at the clock takes this long, which makes a job seem long or short.
let tickMs = 0;
beforeEach(() => {
  let now = 0;
  tickMs = 50;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += tickMs));
});
afterEach(() => vi.restoreAllMocks());

test.each([1, 2, 4])('%i cores give the same trees, with progress for each topic', async (cores) => {
  const { helpers, runTopics } = crew(cores);
  const done = [];
  const onProgress = (progress) => done.push(progress.done);
  expect(await fitTopics(job, { runTopics, onProgress })).toEqual(inPlace);
  expect(done).toEqual(inPlace.map((_, topic) => topic + 1));
  expect(helpers).toHaveLength(cores - 1);
  for (const { fitAll, terminate } of helpers) {
    expect(fitAll).toHaveBeenCalled();
    expect(terminate).toHaveBeenCalled();
  }
});

test.runIf(availableParallelism() > 1)(
  "the built library's threads start, and give the same trees",
  async () => {
    const errors = [];
    const watch = (thread) => thread.on('error', (error) => errors.push(error));
    const posting = vi.spyOn(MessagePort.prototype, 'postMessage');
    process.on('worker', watch);
    // Holds each topic up until a thread has been sent work, or has failed.
    const isSettled = () =>
      errors.length > 0 || posting.mock.calls.some(([sent]) => sent.path?.[0] === 'fitAll');
    const onProgress = () => isSettled() || Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    expect(await fitTopics(job, { runTopics: inThreads, onProgress })).toEqual(inPlace);
    process.off('worker', watch);
    expect(errors).toEqual([]);
    expect(isSettled()).toBe(true);
  },
);

test('a topic with no row or one gets a leaf', () => {
  expect(inPlace.slice(-2)).toEqual([[{ rows: 300, positives: 0 }], [{ rows: 300, positives: 1 }]]);
});

test('a short job starts no helper', async () => {
  tickMs = 0.1;
  const { helpers, runTopics } = crew(4);
  expect(await fitTopics(job, { runTopics, onProgress() {} })).toEqual(inPlace);
  expect(helpers).toEqual([]);
});

test.each(['start', 'fitAll'])('a helper that fails in %s loses no topic', async (method) => {
  const fail = vi.fn(() => Promise.reject(new Error('out of memory')));
  const { runTopics } = crew(2, () => Object.assign(new TopicHelper(), { [method]: fail }));
  expect(await fitTopics(job, { runTopics, onProgress() {} })).toEqual(inPlace);
  expect(fail).toHaveBeenCalled();
});

test('cancelling ends every helper', async () => {
  const { helpers, runTopics } = crew(3);
  const onProgress = ({ done }) => done === 60 && AbortSignal.abort().throwIfAborted();
  await expect(fitTopics(job, { runTopics, onProgress })).rejects.toMatchObject({ name: 'AbortError' });
  expect(helpers.map(({ terminate }) => terminate.mock.calls.length > 0)).toEqual([true, true]);
});
