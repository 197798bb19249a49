import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Document } from '../src/corpus/document.ts';
import { readDocuments } from '../src/corpus/read.ts';
import { Keyleaf } from '../src/indexers/engine.ts';

export const PUBLIC_FOLDER = join(import.meta.dirname, '../public');

/** An engine on the files in the checkout, rather than those of the last build. */
export function checkoutEngine(): Keyleaf {
  return new Keyleaf((path, open) => readFile(join(PUBLIC_FOLDER, path)).then(open));
}

/** The documents of some splits of a corpus in the data folder; all of them if no split is named. */
export async function readCorpus(dataFolder: string, name: string, ...splits: string[]): Promise<Document[]> {
  const path = join(dataFolder, 'corpora', `${name}.jsonl.gz`);
  const blob = await openAsBlob(path);
  const documents: Document[] = [];
  for await (const document of readDocuments({ name: path, stream: () => blob.stream() })) {
    if (splits.length === 0 || splits.includes(document.split ?? '')) documents.push(document);
  }
  return documents;
}
