import { expose } from 'comlink';
import type { TopicRunner } from '../indexers/per-topic/jobs.ts';
import { PROJECT_WORKER } from './collection/roles.ts';
import { LAB_APIS, type LabApiName } from './lab/apis.ts';
import { spreadTopics } from './spread.ts';
import { TopicHelper } from './topic-helper.ts';

const HELPER_NAME = 'topic helper';

/**
 * Runs in a browser's worker. It starts its helpers itself, from its own script, so no matrix passes
 * through the page, they have the page's policy, and ending the worker ends them too.
 */
export async function serve(createApi: (runTopics: TopicRunner) => object): Promise<void> {
  const spawn = (name?: string): Worker => new Worker(self.location.href, { type: 'module', name });
  const cores = navigator.hardwareConcurrency;
  if (self.name === PROJECT_WORKER) {
    const { CollectionApi } = await import('./collection/api.ts');
    expose(new CollectionApi(spawn, cores));
  } else if (self.name === HELPER_NAME) {
    expose(new TopicHelper());
  } else {
    const runTopics = spreadTopics(() => spawn(HELPER_NAME), cores);
    const LabApi = Object.hasOwn(LAB_APIS, self.name) && (await LAB_APIS[self.name as LabApiName]());
    expose(LabApi ? new LabApi(runTopics) : createApi(runTopics));
  }
  postMessage('listening');
}
