import { loadFitter, type TopicJob, type TopicRunner } from '../indexers/per-topic/jobs.ts';
import { WorkerBridge } from './bridge.ts';
import type { TopicHelper } from './topic-helper.ts';

/** About what it takes to start a worker and warm its compiler up. */
const START_MS = 100;
/** Work is handed out, and messages are read, in pieces of about this length. */
const SLICE_MS = 15;
/** What all helpers together may hold. */
const MEMORY_BUDGET = 600e6;
const BYTES_PER_HELPER = 30e6;
/** A helper has a copy of the matrix, and its learner's views of it by row and by column. */
const BYTES_PER_ENTRY = 24;

/**
 * Fits topics in this thread and, once the job proves long enough, in helpers on the other cores too.
 * `spawn` starts a worker that exposes a `TopicHelper`. No helper outlives its job.
 */
export function spreadTopics(spawn: () => Worker, cores: number): TopicRunner {
  return async (job, onFitted) => {
    const begun = performance.now();
    const fitTopic = await loadFitter(job);
    const overheadMs = START_MS + performance.now() - begun;
    const queue = new TopicQueue(job.set.topics.length);
    const helpers: WorkerBridge<TopicHelper>[] = [];
    let reported = 0;
    try {
      while (reported < queue.results.length) {
        const topics = queue.take();
        const start = performance.now();
        const results: unknown[] = [];
        for (const topic of topics) results.push(await fitTopic(topic));
        queue.finish(topics, results);
        queue.notePace(topics.length, performance.now() - start);
        if (topics.length === 0) await queue.answer();
        for (; reported < queue.done; reported++) onFitted();
        while (queue.remainingMs > overheadMs * (helpers.length + 2) && helpers.length < room(job, cores)) {
          helpers.push(hire(spawn, job, queue));
        }
        if (helpers.length > 0) await readMessages();
      }
      return queue.results;
    } finally {
      for (const helper of helpers) helper.stop();
    }
  };
}

function room({ set }: TopicJob, cores: number): number {
  const bytes = BYTES_PER_HELPER + BYTES_PER_ENTRY * set.matrix.columns.length;
  return Math.min(cores - 1, Math.floor(MEMORY_BUDGET / bytes));
}

/** A helper that fails gives its topics back. If the fault is in the job, this thread then meets it too. */
function hire(spawn: () => Worker, job: TopicJob, queue: TopicQueue): WorkerBridge<TopicHelper> {
  const helper = new WorkerBridge<TopicHelper>(spawn, (api) => api.start(job));
  const work = async (): Promise<void> => {
    for (let topics = queue.take(); topics.length > 0; topics = queue.take()) {
      try {
        queue.finish(topics, await helper.run((api) => api.fitAll(topics)));
      } catch {
        return queue.giveBack(topics);
      }
    }
  };
  // With several requests under way, a helper has work while this thread is too busy to answer it.
  helper
    .run(async () => {})
    .then(
      () => Promise.all([work(), work(), work()]),
      () => {},
    );
  return helper;
}

/** Unlike a timer, a message is not delayed. */
function readMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

class TopicQueue {
  readonly results: unknown[];
  done = 0;
  /** The next topic is the last. */
  readonly #waiting: number[];
  #timedTopics = 0;
  #timedMs = 0;
  #onAnswer = (): void => {};

  constructor(topics: number) {
    this.results = new Array(topics);
    this.#waiting = [...this.results.keys()].reverse();
  }

  /** For one thread. The first topics tell little, because they run on a cold compiler. */
  get remainingMs(): number {
    return this.#timedMs < 2 * SLICE_MS ? 0 : (this.#waiting.length * this.#timedMs) / this.#timedTopics;
  }

  notePace(topics: number, ms: number): void {
    this.#timedTopics += topics;
    this.#timedMs += ms;
  }

  take(): number[] {
    const inSlice = Math.floor((SLICE_MS * this.#timedTopics) / Math.max(this.#timedMs, SLICE_MS));
    return this.#waiting.splice(-Math.max(1, inSlice));
  }

  finish(topics: number[], results: unknown[]): void {
    topics.forEach((topic, place) => {
      this.results[topic] = results[place];
    });
    this.done += topics.length;
    this.#onAnswer();
  }

  giveBack(topics: number[]): void {
    this.#waiting.push(...topics);
    this.#onAnswer();
  }

  /** Waits until a helper finishes topics or gives them back. */
  async answer(): Promise<void> {
    if (this.done === this.results.length || this.#waiting.length > 0) return;
    await new Promise<void>((resolve) => {
      this.#onAnswer = resolve;
    });
  }
}
