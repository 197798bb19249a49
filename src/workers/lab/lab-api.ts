import type { Document } from '../../corpus/document.ts';
import { Keyleaf } from '../../indexers/engine.ts';
import type { TopicRunner } from '../../indexers/per-topic/jobs.ts';
import type { AssetSource } from '../../indexers/resources.ts';
import type { AssetLender } from '../../storage/asset-store.ts';
import { borrowFrom } from '../borrow.ts';
import { type LabCorpus, readLabCorpus } from './corpus.ts';

/** What every panel's worker has. Cancel ends the worker, so each call carries all that it needs. */
export class LabApi {
  protected readonly runTopics?: TopicRunner;
  protected source!: AssetSource;
  protected keyleaf!: Keyleaf;
  #last?: { id: string; documents: Document[] };

  constructor(runTopics?: TopicRunner) {
    this.runTopics = runTopics;
  }

  connect(lender: AssetLender): void {
    this.source = borrowFrom(lender);
    this.keyleaf = new Keyleaf(this.source, this.runTopics);
  }

  /** Keeps the last corpus that it read. */
  protected async documents(corpus: LabCorpus): Promise<Document[]> {
    if (this.#last?.id !== corpus.id) {
      this.#last = { id: corpus.id, documents: await readLabCorpus(corpus, this.source) };
    }
    return this.#last.documents;
  }
}
