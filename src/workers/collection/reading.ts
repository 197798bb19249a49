import { type CollectionOptions, readCollection, type SkippedFile } from '../../corpus/collection.ts';
import type { Document } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import type { NamedVocabulary } from '../../storage/project/records.ts';
import { readVocabulary } from '../../vocabulary/read.ts';
import { type ChosenFile, toInputFile } from '../chosen-file.ts';
import { throttle } from '../throttle.ts';
import type { ImportOptions, ImportReport } from './types.ts';

/** A batch leaves when it has this much text, or is this old, so that Cancel loses little. */
const BATCH_CHARACTERS = 500_000;
const BATCH_MS = 200;

export interface FilesRead extends Pick<ImportReport, 'skipped'> {
  vocabulary?: NamedVocabulary;
}

/** Hands on the documents in batches, and waits for each to be taken. */
export async function readFiles(
  files: ChosenFile[],
  options: ImportOptions,
  onBatch: (documents: Document[]) => Promise<void> | void,
  onProgress: ProgressListener,
): Promise<FilesRead> {
  const skipped: SkippedFile[] = [];
  const reading: CollectionOptions = {
    ...options,
    onSkipped: (file) => skipped.push(file),
    onProgress: throttle(onProgress),
  };
  let batch = { documents: [] as Document[], characters: 0, since: performance.now() };
  for await (const document of readCollection(files.map(toInputFile), reading)) {
    batch.documents.push(document);
    batch.characters += document.text.length;
    if (batch.characters < BATCH_CHARACTERS && performance.now() - batch.since < BATCH_MS) continue;
    await onBatch(batch.documents);
    batch = { documents: [], characters: 0, since: performance.now() };
  }
  await onBatch(batch.documents);
  return findVocabulary(skipped, throttle(onProgress));
}

/** Takes the first vocabulary that the readers of documents passed over. */
async function findVocabulary(skipped: SkippedFile[], onProgress: ProgressListener): Promise<FilesRead> {
  const read: FilesRead = { skipped: [] };
  for (const { name, reason, vocabulary: input } of skipped) {
    if (!input || read.vocabulary) {
      read.skipped.push({ path: name, reason });
      continue;
    }
    try {
      read.vocabulary = { name, vocabulary: await readVocabulary(input, onProgress) };
    } catch (error) {
      if (!(error instanceof KeyleafError)) throw error;
      read.skipped.push({ path: name, reason: error.message });
    }
  }
  return read;
}
