import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { KeyleafError } from '../../errors.ts';
import { type InputFile, readAllBytes } from '../input-file.ts';
import { columnsNamed } from './column-names.ts';
import { guessHeaderRow } from './header.ts';
import { SAMPLE_SIZE } from './peek.ts';
import { filledRows, type Row } from './rows.ts';

/** A workbook is read whole, and a JavaScript string ends at about this size. */
const MAX_MEGABYTES = 500;
/** A sheet with a text column and more rows than this holds documents, not a note on the workbook. */
const MOST_NOTE_ROWS = 3;

interface Sheet {
  name: string;
  rows: Row[];
  headerRow: number;
  header: string[];
  characters: number;
}

/** The rows of a workbook's main sheet, and of every other sheet with the same header. */
export async function* readRows(file: InputFile): AsyncGenerator<Row> {
  const sheets = await readSheets(file);
  const named = sheets.filter(({ header }) => columnsNamed('text', header).length > 0);
  const [main] = (named.length > 0 ? named : sheets).toSorted((a, b) => b.characters - a.characters);
  const isLikeMain = ({ header }: Sheet): boolean =>
    header.join().toLowerCase() === main.header.join().toLowerCase();
  const rival = named.find(
    (sheet) =>
      !isLikeMain(sheet) &&
      (sheet.rows.length > MOST_NOTE_ROWS || columnsNamed('topics', sheet.header).length > 0),
  );
  if (rival) {
    throw new KeyleafError(
      `${file.name} has documents in the sheets "${main.name}" and "${rival.name}", under different headers. Save each as a file of its own.`,
    );
  }
  const chosen = sheets.filter((sheet) => sheet === main || (sheet.headerRow > 0 && isLikeMain(sheet)));
  for (const { rows, headerRow } of chosen) yield* rows === chosen[0].rows ? rows : rows.slice(headerRow);
}

async function readSheets(file: InputFile): Promise<Sheet[]> {
  const tooLarge = `${file.name} unpacks to more than ${MAX_MEGABYTES} MB. Save it as CSV.`;
  const bytes = await readAllBytes(file, MAX_MEGABYTES);
  try {
    if (unpackedSize(bytes) > MAX_MEGABYTES * 1e6) throw new KeyleafError(tooLarge);
    const sheets = await readWorkbook(new Blob([bytes as BlobPart]), { trim: false });
    return sheets.map(({ sheet, data }) => toSheet(sheet, data));
  } catch (cause) {
    if (cause instanceof KeyleafError) throw cause;
    throw new KeyleafError(
      `${file.name} is damaged, locked with a password, or not an Excel workbook. Save it again as .xlsx or CSV.`,
      { cause },
    );
  }
}

function unpackedSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

function toSheet(name: string, data: unknown[][]): Sheet {
  const rows = filledRows(data.map((cells) => cells.map(toText)));
  const headerRow = guessHeaderRow(rows.slice(0, SAMPLE_SIZE));
  const header = rows[headerRow - 1]?.cells.map((cell) => cell.trim()) ?? [];
  const characters = rows.reduce((sum, { cells }) => sum + cells.join('').length, 0);
  return { name, rows, headerRow, header, characters };
}

function toText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  return String(cell ?? '').replace(/(_x000D_|\r)+\n?/g, '\n');
}
