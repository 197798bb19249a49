import { KeyleafError } from '../../errors.ts';
import type { Document } from '../document.ts';
import { extensionOf, type InputFile } from '../input-file.ts';
import { VocabularyFound } from '../read.ts';
import { openGrid } from './grid.ts';
import { guessLayout } from './guess.ts';
import type { Table, TableLayout } from './layout.ts';
import { openRecords } from './records.ts';
import { toDocument } from './to-document.ts';

export type { TableLayout } from './layout.ts';

const PREVIEW_ROWS = 4;
const PREVIEW_CHARACTERS = 200;

/** Plain data, with long texts cut short. */
export interface TablePreview extends Pick<Table, 'isVocabulary'> {
  columns: string[];
  rows: string[][];
  layout: TableLayout;
  documents: Document[];
  /** Why the layout gives no documents, or fewer than there are rows. */
  problem?: string;
}

/** The documents in a table, in order. Without a layout, it is guessed from the first rows. */
export async function* readTable(file: InputFile, layout?: TableLayout): AsyncGenerator<Document> {
  const table = await openTable(file, layout?.headerRow);
  const chosen = { ...(layout ?? guessLayout(table)), headerRow: table.headerRow };
  const problem = findProblem(file.name, table, chosen);
  for await (const entry of table.entries) {
    if (!layout && table.isVocabulary) throw new VocabularyFound(file.name);
    if (problem) throw new KeyleafError(problem);
    const document = toDocument(entry, chosen, file.name);
    // A row with nothing in these columns is a note under the table.
    if (table.headerRow === undefined || document.text || document.title || document.topics.length > 0)
      yield document;
  }
}

/** A table's start, and how it would be read. Given only `headerRow`, the rest is guessed. */
export async function previewTable(
  file: InputFile,
  layout?: TableLayout | Pick<TableLayout, 'headerRow'>,
): Promise<TablePreview> {
  const table = await openTable(file, layout?.headerRow);
  const { columns } = table;
  const chosen = layout && 'text' in layout ? layout : guessLayout(table);
  const cut = (text: string): string => text.slice(0, PREVIEW_CHARACTERS);
  const rows = table.sample.slice(0, PREVIEW_ROWS).map(({ fields }) =>
    columns.map((column) => {
      const cell = fields.get(column.toLowerCase()) ?? '';
      return cut(typeof cell === 'string' ? cell : JSON.stringify(cell));
    }),
  );
  const documents: Document[] = [];
  let problem = findProblem(file.name, table, chosen);
  try {
    for await (const entry of table.entries) {
      if (problem || documents.length === PREVIEW_ROWS) break;
      const document = toDocument(entry, chosen, file.name);
      documents.push({ ...document, title: cut(document.title), text: cut(document.text) });
    }
  } catch (error) {
    if (!(error instanceof KeyleafError)) throw error;
    problem = error.message;
  }
  return { columns, rows, layout: chosen, documents, problem, isVocabulary: table.isVocabulary };
}

async function openTable(file: InputFile, headerRow?: number): Promise<Table> {
  const extension = extensionOf(file.name);
  if (extension.includes('json')) return openRecords(file);
  const { readRows } = await (extension === 'xlsx' ? import('./workbook.ts') : import('./delimited.ts'));
  return openGrid(file.name, readRows(file), headerRow);
}

function findProblem(
  name: string,
  { columns, headerRow, sample }: Table,
  layout: TableLayout,
): string | undefined {
  if (sample.length === 0) return `${name} has no rows.`;
  const known = `Its columns are: ${columns.slice(0, 20).join(', ')}.`;
  if (layout.text.length === 0)
    return `${name} has no column of text. Choose one, or name it "text". ${known}`;
  if (headerRow === undefined) return undefined;
  const keys = columns.map((column) => column.toLowerCase());
  const missing = [...layout.text, ...layout.topics, layout.title, layout.id, layout.split].find(
    (column) => column !== undefined && !keys.includes(column.toLowerCase()),
  );
  return missing && `${name} has no column "${missing}". ${known}`;
}
