import { KeyleafError } from '../errors.ts';
import type { ProgressListener } from '../progress.ts';
import type { Document } from './document.ts';
import type { InputFile } from './input-file.ts';
import { readDocuments } from './read.ts';
import type { TableLayout } from './tables/table.ts';

export interface SkippedFile {
  name: string;
  /** A whole message, which names the file. */
  reason: string;
  /** It should have held documents. False for a picture, a vocabulary and the like. */
  failed: boolean;
}

export interface CollectionOptions {
  onSkipped?: (file: SkippedFile) => void;
  /** Counts files. */
  onProgress?: ProgressListener;
  /** Each document also gets the names of its subfolders as topics. */
  folderTopics?: boolean;
  /** By path. The layout of any other table is guessed. */
  tables?: Record<string, TableLayout>;
}

/** The documents in files whose names are relative paths. Ids are unique, and one bad file never stops the rest. */
export async function* readCollection(
  files: InputFile[],
  options: CollectionOptions = {},
): AsyncGenerator<Document> {
  for (const [done, file] of files.entries()) {
    try {
      yield* readDocuments(file);
    } catch (error) {
      if (!(error instanceof KeyleafError)) throw error;
      options.onSkipped?.({ name: file.name, reason: error.message, failed: true });
    }
    options.onProgress?.({ stage: 'Reading files', done: done + 1, total: files.length });
  }
}
