import { KeyleafError } from '../errors.ts';
import type { Corpus, Document } from './document.ts';

const MAX_SPLITS_LISTED = 10;

/** The documents whose `split` has that value, in any letter case; all of them without one. Finding none is an error. */
export async function* selectSplit(documents: Corpus, split?: string): AsyncGenerator<Document> {
  if (split === undefined) return yield* documents;
  const others = new Set<string>();
  let found = false;
  for await (const document of documents) {
    if (isInSplit(document, split)) {
      found = true;
      yield document;
    } else if (document.split && others.size < MAX_SPLITS_LISTED) {
      others.add(document.split);
    }
  }
  if (found) return;
  const hint = others.size > 0 ? `These are there: ${[...others].join(', ')}.` : 'None has a "split" field.';
  throw new KeyleafError(`No document is in the split "${split}". ${hint}`);
}

export function isInSplit(document: Pick<Document, 'split'>, split: string): boolean {
  return document.split?.trim().toLowerCase() === split.toLowerCase();
}
