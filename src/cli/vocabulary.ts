import { stat } from 'node:fs/promises';
import { KeyleafError } from '../errors.ts';
import { type IndexerName, needsVocabulary } from '../indexers/registry.ts';
import type { ProgressListener } from '../progress.ts';
import { readVocabulary, VOCABULARY_FORMATS } from '../vocabulary/read.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { listFiles } from './files.ts';
import { clearProgress, report, showProgress } from './terminal.ts';

export async function readVocabularyFile(path: string, onProgress?: ProgressListener): Promise<Vocabulary> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) {
    throw new KeyleafError(`${path} is a folder. A vocabulary is one file.`);
  }
  const [file] = await listFiles([path], VOCABULARY_FORMATS);
  // The file's stream is already unpacked, so its own count is the one that its size compares with.
  return readVocabulary(file, (progress) => onProgress?.({ ...progress, done: file.bytesRead }));
}

/** The vocabulary of `--vocabulary`, unless the indexer that was asked for takes none. */
export async function vocabularyOption(
  path?: string,
  indexer?: IndexerName,
): Promise<Vocabulary | undefined> {
  if (path === undefined) return undefined;
  if (indexer && !needsVocabulary(indexer)) {
    report(`${indexer} takes no vocabulary, so ${path} is not used.`);
    return undefined;
  }
  return readVocabularyFile(path, showProgress).finally(clearProgress);
}
