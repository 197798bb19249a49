/** A document with more topics than this says little about any pair, and would cost their square. */
const MOST_TOPICS = 30;

/** How often topics come together in training. */
export class Companions {
  readonly #together = new Map<number, Map<number, number>>();

  constructor(topicLists: number[][]) {
    for (const topics of topicLists) {
      if (topics.length > MOST_TOPICS) continue;
      for (const topic of topics) {
        const counts = this.#together.get(topic) ?? new Map<number, number>();
        this.#together.set(topic, counts);
        for (const other of topics) counts.set(other, (counts.get(other) ?? 0) + 1);
      }
    }
  }

  /** Of the documents with `given`, the share that have `topic` too. */
  share(given: number, topic: number): number {
    const counts = this.#together.get(given);
    return (counts?.get(topic) ?? 0) / ((counts?.get(given) ?? 0) + 1);
  }
}
