import { KeyleafError } from '../../errors.ts';
import type { ProgressListener } from '../../progress.ts';
import type { InputFile } from '../input-file.ts';
import { previewTable, type TablePreview } from './table.ts';

/** Tables that one layout fits, with the preview of the first. */
export interface TableGroup {
  paths: string[];
  preview: TablePreview;
}

/** Leaves out vocabularies, and files that cannot be opened: the import reports those. */
export async function groupTables(files: InputFile[], onProgress: ProgressListener): Promise<TableGroup[]> {
  const groups = new Map<string, TableGroup>();
  for (const [done, file] of files.entries()) {
    onProgress({ stage: 'Looking at tables', done, total: files.length });
    const preview = await previewTable(file).catch((error) => {
      if (!(error instanceof KeyleafError)) throw error;
    });
    if (!preview || preview.rows.length === 0 || preview.isVocabulary) continue;
    const { columns, layout } = preview;
    // Columns without names are alike only if they hold the same things.
    const key = JSON.stringify([
      layout.headerRow,
      columns.toSorted(),
      layout.headerRow === 0 && layout.text,
    ]).toLowerCase();
    const group = groups.get(key) ?? { paths: [], preview };
    groups.set(key, group);
    group.paths.push(file.name);
  }
  return [...groups.values()];
}
