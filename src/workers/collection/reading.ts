import { type CollectionOptions, readCollection, type SkippedFile } from '../../corpus/collection.ts';
import type { Document } from '../../corpus/document.ts';
import { type InputFile, readAllBytes } from '../../corpus/input-file.ts';
import { NotDocuments } from '../../corpus/read.ts';
import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import type { NamedVocabulary } from '../../storage/project/records.ts';
import { readVocabulary } from '../../vocabulary/read.ts';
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
    arrayBuffer: () => file.arrayBuffer(),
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

/** Takes the first vocabulary that the readers of documents passed over. */
async function findVocabulary(
  inputs: InputFile[],
  skipped: SkippedFile[],
  onProgress: ProgressListener,
): Promise<FilesRead> {
  const read: FilesRead = { skipped: [] };
  for (const { name, reason } of skipped) {
    const isWanted = !read.vocabulary && reason === NotDocuments.vocabulary(name).message;
    const input = isWanted && (await findFile(inputs, name));
    if (!input) {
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

/** A path may lead into a zip, which reading has already found to be within the limits. */
async function findFile(inputs: InputFile[], path: string): Promise<InputFile | undefined> {
  const input = inputs.find(({ name }) => `${path}/`.startsWith(`${name}/`));
  if (!input || input.name === path) return input;
  const { listZip } = await import('../../corpus/zip.ts');
  return findFile(await listZip(await readAllBytes(input, Number.POSITIVE_INFINITY), input.name), path);
}
