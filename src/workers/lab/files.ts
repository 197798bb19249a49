import type { Document } from '../../corpus/document.ts';
import type { ProgressListener } from '../../progress.ts';
import type { ChosenFile } from '../chosen-file.ts';
import { readFiles } from '../collection/reading.ts';
import type { ImportOptions, ImportReport } from '../collection/types.ts';
import { LabApi } from './lab-api.ts';

export interface GatheredFiles extends Pick<ImportReport, 'skipped'> {
  file: Blob;
  documents: number;
  labelled: number;
}

export class FilesApi extends LabApi {
  /** Reads files of any kind once, into the JSON Lines that every panel reads. */
  async gather(
    files: ChosenFile[],
    options: ImportOptions,
    report: ProgressListener,
  ): Promise<GatheredFiles> {
    const parts: Blob[] = [];
    const counts = { documents: 0, labelled: 0 };
    const take = (batch: Document[]): void => {
      parts.push(new Blob(batch.map((document) => `${JSON.stringify(document)}\n`)));
      counts.documents += batch.length;
      counts.labelled += batch.filter(({ topics }) => topics.length > 0).length;
    };
    const { skipped } = await readFiles(files, options, take, report);
    return { file: new Blob(parts), ...counts, skipped };
  }
}
