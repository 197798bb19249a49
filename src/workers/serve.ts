import { expose } from 'comlink';
import type { TopicRunner } from '../indexers/per-topic/jobs.ts';
import { spreadTopics } from './spread.ts';
import { TopicHelper } from './topic-helper.ts';

const HELPER_NAME = 'topic helper';

/**
 * Runs in a browser's worker. It starts its helpers itself, from its own script, so no matrix passes
 * through the page, they have the page's policy, and ending the worker ends them too.
 */
export function serve(createApi: (runTopics: TopicRunner) => object): void {
  const spawn = (): Worker => new Worker(self.location.href, { type: 'module', name: HELPER_NAME });
  const runTopics = spreadTopics(spawn, navigator.hardwareConcurrency);
  expose(self.name === HELPER_NAME ? new TopicHelper() : createApi(runTopics));
  postMessage('listening');
}
