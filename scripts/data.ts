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

const MODEL_LABELLED = '+model';

/**
 * The documents of some splits of a corpus in the data folder; all of them if no split is named.
 * `reuters+model` is the part of `reuters` that has model-labelled keyphrases, with those as its topics.
 */
export async function readCorpus(dataFolder: string, name: string, ...splits: string[]): Promise<Document[]> {
  if (name.endsWith(MODEL_LABELLED)) {
    const corpus = name.slice(0, -MODEL_LABELLED.length);
    return withModelLabels(corpus, await readCorpus(dataFolder, corpus, ...splits));
  }
  const path = join(dataFolder, 'corpora', `${name}.jsonl.gz`);
  const blob = await openAsBlob(path);
  const documents: Document[] = [];
  for await (const document of readDocuments({ name: path, stream: () => blob.stream() })) {
    if (splits.length === 0 || splits.includes(document.split ?? '')) documents.push(document);
  }
  return documents;
}

/** The labels are places in the title and text, the most important first. Rank becomes votes: 3, 2 or 1. */
async function withModelLabels(corpus: string, documents: Document[]): Promise<Document[]> {
  const file = await readFile(join(import.meta.dirname, 'model-labels', `${corpus}.json`), 'utf8');
  const spansById: Record<string, [number, number][]> = JSON.parse(file);
  return documents
    .filter(({ id }) => id in spansById)
    .map((document) => {
      const whole = `${document.title}\n\n${document.text}`;
      const topics = spansById[document.id].map((span) => whole.slice(...span).replace(/\s+/g, ' '));
      return { ...document, topics, annotators: [topics.slice(0, 2), topics.slice(0, 5), topics] };
    });
}
