import { type CollectionOptions, readCollection, type SkippedFile } from '../../corpus/collection.ts';
import type { Document } from '../../corpus/document.ts';
import type { InputFile } from '../../corpus/input-file.ts';
import { findFormat } from '../../corpus/read.ts';
import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import type { NamedVocabulary } from '../../storage/project/records.ts';
import { readVocabulary, VOCABULARY_FORMATS } from '../../vocabulary/read.ts';
import { throttle } from '../throttle.ts';
import type { ImportFile, ImportOptions, ImportReport } from './types.ts';

/** A batch leaves when it has this much text, or is this old, so that Cancel loses little. */
const BATCH_CHARACTERS = 500_000;
const BATCH_MS = 200;

export interface FilesRead extends Pick<ImportReport, 'skipped'> {
  vocabulary?: NamedVocabulary;
}

/** Hands on the documents in batches, and waits for each to be taken. */
export async function readFiles(
  files: ImportFile[],
  options: ImportOptions,
  onBatch: (documents: Document[]) => Promise<void> | void,
  onProgress: ProgressListener,
): Promise<FilesRead> {
  const inputs: InputFile[] = files.map(({ path, file }) => ({
    name: path,
    size: file.size,
    stream: () => file.stream(),
  }));
  const skipped: SkippedFile[] = [];
  const reading: CollectionOptions = {
    ...options,
    onSkipped: (file) => skipped.push(file),
    onProgress: throttle(onProgress),
  };
  let batch = { documents: [] as Document[], characters: 0, since: performance.now() };
  for await (const document of readCollection(inputs, reading)) {
    batch.documents.push(document);
    batch.characters += document.text.length;
    if (batch.characters < BATCH_CHARACTERS && performance.now() - batch.since < BATCH_MS) continue;
    await onBatch(batch.documents);
    batch = { documents: [], characters: 0, since: performance.now() };
  }
  await onBatch(batch.documents);
  return findVocabulary(inputs, skipped, throttle(onProgress));
}

/** The first file that holds no documents and can be read as a vocabulary is taken as one. */
async function findVocabulary(
  inputs: InputFile[],
  skipped: SkippedFile[],
  onProgress: ProgressListener,
): Promise<FilesRead> {
  const byName = new Map(inputs.map((input) => [input.name, input]));
  const read: FilesRead = { skipped: [] };
  for (const { name, reason, failed } of skipped) {
    const input = byName.get(name);
    if (failed || read.vocabulary || !input || !findFormat(name, VOCABULARY_FORMATS)) {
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
