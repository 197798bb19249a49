import type { Document } from '../corpus/document.ts';
import { DOCUMENT_FORMATS, readDocuments } from '../corpus/read.ts';
import { KeyleafError } from '../errors.ts';
import type { LanguageCode } from '../text/languages.ts';
import { type DiskFile, listFiles } from './files.ts';
import { reportSkipped } from './terminal.ts';

/** The options of every command that reads documents. */
export interface DocumentOptions {
  lang?: LanguageCode;
  split?: string;
  packs?: string;
}

export async function listDocumentFiles(inputs: string[]): Promise<DiskFile[]> {
  const { files, skipped } = await listFiles(inputs, DOCUMENT_FORMATS);
  reportSkipped(skipped);
  return files;
}

/** With `onBadFile`, a file that cannot be read does not stop the rest. */
export async function* documentsIn(
  files: DiskFile[],
  onBadFile?: (message: string) => void,
): AsyncGenerator<Document> {
  for (const file of files) {
    try {
      yield* readDocuments(file);
    } catch (error) {
      if (!onBadFile || !(error instanceof KeyleafError)) throw error;
      onBadFile(error.message);
    }
  }
}
