import type { DocumentText } from '../corpus/document.ts';
import type { IndexerName } from '../indexers/registry.ts';
import type { ProgressListener } from '../progress.ts';
import type { BatchResult, SampleModel, WorkerApi } from './api.ts';
import type { WorkerPool } from './pool.ts';

/** Enough text that a message costs little beside its work, and little enough that the workers end together. */
const CHUNK_CHARACTERS = 200_000;

export interface BatchOptions {
  indexer: IndexerName;
  model?: SampleModel;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

/** The result of each document, in order. */
export async function tagInPool(
  pool: WorkerPool<WorkerApi>,
  documents: readonly DocumentText[],
  { indexer, model, onProgress, signal }: BatchOptions,
): Promise<BatchResult[]> {
  let done = 0;
  const results = await pool.map(
    chunksOf(documents),
    async (api, chunk) => {
      const tagged = await api.tagBatch(chunk, indexer, model);
      done += chunk.length;
      onProgress?.({ stage: 'Tagging documents', done, total: documents.length });
      return tagged;
    },
    signal,
  );
  return results.flat();
}

function chunksOf(documents: readonly DocumentText[]): DocumentText[][] {
  const chunks: DocumentText[][] = [];
  let room = 0;
  for (const { title, text, lang } of documents) {
    if (room <= 0) {
      chunks.push([]);
      room = CHUNK_CHARACTERS;
    }
    chunks[chunks.length - 1].push({ title, text, lang });
    room -= text.length;
  }
  return chunks;
}
