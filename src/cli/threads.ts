import { availableParallelism } from 'node:os';
import { MessageChannel, Worker as Thread } from 'node:worker_threads';
import type { TopicRunner } from '../indexers/per-topic/jobs.ts';
import { spreadTopics } from '../workers/spread.ts';

/** A port with as much of a browser's `Worker` as the bridge uses. */
function spawn(): Worker {
  const { port1, port2 } = new MessageChannel();
  const thread = new Thread(new URL('./topic-thread.js', import.meta.url), {
    workerData: port2,
    transferList: [port2],
    execArgv: [],
  });
  thread.on('error', () => port1.dispatchEvent(new Event('error')));
  const terminate = (): void => {
    port1.close();
    thread.terminate();
  };
  return Object.assign(port1, { terminate }) as unknown as Worker;
}

export const inThreads: TopicRunner = spreadTopics(spawn, availableParallelism());
