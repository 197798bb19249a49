import type { DocumentText } from '../corpus/document.ts';
import type { IndexerName } from '../indexers/registry.ts';
import type { ProgressListener } from '../progress.ts';
import type { WorkerApi } from './api.ts';
import type { WorkerPool } from './pool.ts';
import type { BatchResult, HeldFile } from './types.ts';

/** Enough text that a message costs little beside its work, and little enough that the workers end together. */
const CHUNK_CHARACTERS = 200_000;

interface Chunk {
  start: number;
  chunk: DocumentText[];
}

export interface BatchOptions {
  indexer: IndexerName;
  model?: HeldFile;
  vocabulary?: HeldFile;
  /** Gets each result as it arrives, in any order. */
  onResult?: (index: number, result: BatchResult) => void;
  onProgress?: ProgressListener;
  signal?: AbortSignal;
}

/** The result of each document, in order. */
export async function tagInPool(
  pool: WorkerPool<WorkerApi>,
  documents: readonly DocumentText[],
  { indexer, model, vocabulary, onResult, onProgress, signal }: BatchOptions,
): Promise<BatchResult[]> {
  let done = 0;
  const results = await pool.map(
    chunksOf(documents),
    async (api, { start, chunk }) => {
      const tagged = await api.tagBatch(chunk, indexer, model, vocabulary);
      for (const [offset, result] of tagged.entries()) onResult?.(start + offset, result);
      done += chunk.length;
      onProgress?.({ stage: 'Tagging documents', done, total: documents.length });
      return tagged;
    },
    signal,
    2,
  );
  return results.flat();
}

function chunksOf(documents: readonly DocumentText[]): Chunk[] {
  const chunks: Chunk[] = [];
  let room = 0;
  for (const [start, { title, text, lang }] of documents.entries()) {
    if (room <= 0) {
      chunks.push({ start, chunk: [] });
      room = CHUNK_CHARACTERS;
    }
    chunks[chunks.length - 1].chunk.push({ title, text, lang });
    room -= text.length;
  }
  return chunks;
}
