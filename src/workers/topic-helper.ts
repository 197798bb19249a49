import { loadFitter, type TopicFitter, type TopicJob } from '../indexers/per-topic/jobs.ts';

/** What a worker does for another one that is training. */
export class TopicHelper {
  #fitTopic!: TopicFitter;

  async start(job: TopicJob): Promise<void> {
    this.#fitTopic = await loadFitter(job);
  }

  async fitAll(topics: number[]): Promise<unknown[]> {
    const results: unknown[] = [];
    for (const topic of topics) results.push(await this.#fitTopic(topic));
    return results;
  }
}
