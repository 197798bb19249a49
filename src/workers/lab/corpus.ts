import type { Document } from '../../corpus/document.ts';
import { readDocuments } from '../../corpus/read.ts';
import type { AssetSource } from '../../indexers/resources.ts';

/** A plain handle, which costs nothing to pass to a worker. */
export interface LabCorpus {
  /** Tells corpora apart, because each message brings a new copy of this record. */
  id: string;
  name: string;
  isSample: boolean;
  hasLabels: boolean;
  /** JSON Lines, or the path of a bundled file of them. */
  file: Blob | string;
}

export async function readLabCorpus(
  { file }: Pick<LabCorpus, 'file'>,
  source: AssetSource,
): Promise<Document[]> {
  if (typeof file !== 'string') return readAll(new File([file], 'corpus.jsonl'));
  return source(file, (bytes) => readAll(new File([bytes as BlobPart], file)));
}

async function readAll(file: File): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of readDocuments(file)) documents.push(document);
  return documents;
}
