import { assetsOnDisk } from './cli/assets.ts';
import { listFiles } from './cli/files.ts';
import { inThreads } from './cli/threads.ts';
import { type CollectionOptions, readCollection } from './corpus/collection.ts';
import type { Document } from './corpus/document.ts';
import { Keyleaf as PortableKeyleaf } from './indexers/engine.ts';
import type { AssetSource } from './indexers/resources.ts';

export { heapGauge } from './cli/memory.ts';
export { readPages } from './cli/pages.ts';
export { FolderScratch } from './cli/scratch.ts';
export { readVocabularyFile } from './cli/vocabulary.ts';
export * from './index.ts';
// Not in the portable entry, where a bundler would copy the builder's 14 MB dictionary into every app.
export { buildPack } from './wikipedia/build/build-pack.ts';
export type { Scratch } from './wikipedia/build/scratch.ts';
export { assetsOnDisk };

/** In Node the bundled packs and rankers are read from the package itself, and long training uses threads. */
export class Keyleaf extends PortableKeyleaf {
  constructor(source: AssetSource = assetsOnDisk()) {
    super(source, inThreads);
  }
}

/** The documents in files and folders, as the command line reads them. */
export async function* readCorpus(paths: string[], options?: CollectionOptions): AsyncGenerator<Document> {
  yield* readCollection(await listFiles(paths), options);
}
