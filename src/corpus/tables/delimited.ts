import Papa from 'papaparse';
import { assertDocumentLength, decodeText } from '../decode.ts';
import { extensionOf, type InputFile } from '../input-file.ts';
import { restoreFormulas } from './formulas.ts';
import { countKnownNames } from './header.ts';
import { commonest, filledRows, HEADER_ROWS, isUriList, type Row, rowError } from './rows.ts';

/** Characters that are parsed at a time. The first batch tells the separator. */
const BATCH = 262_144;
/** Annif quotes nothing, so a cell may start with a quotation mark. A spreadsheet quotes whole cells. */
const TAB_CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t]*))\t/g;
/** Any text is one column, so a separator wins if it fits more than this share of the rows. */
const ONE_COLUMN_FIT = 0.6;

export const UNMATCHED_QUOTE = 'has an unmatched quotation mark.';

interface Batch {
  grid: string[][];
  /** The start of a row whose end has not arrived. */
  rest: string;
  /** The index of the first row with bad quotes. */
  fault?: number;
}

export function splitTabbedLine(line: string): string[] {
  return Array.from(
    `${line}\t`.matchAll(TAB_CELL),
    ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'),
  );
}

/** The rows of a CSV or TSV file, as its bytes arrive. */
export async function* readRows(file: InputFile): AsyncGenerator<Row> {
  let delimiter: string | undefined;
  let isQuoted = true;
  let hasLineBreaks = false;
  let pending = '';
  let count = 0;

  function* take(isLast: boolean): Generator<Row> {
    // A last CR may be half of a CRLF.
    const text = pending.replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, '\n');
    if (!delimiter) {
      delimiter = guessDelimiter(text.slice(0, 4 * BATCH), file.name, isLast);
      isQuoted = delimiter !== '\t' || !isAnnifCorpus(splitLines(text, isLast).grid);
    }
    let batch = isQuoted ? splitQuoted(text, delimiter, isLast) : splitLines(text, isLast);
    if (delimiter === '\t' && isQuoted) {
      hasLineBreaks ||= batch.grid
        .slice(0, batch.fault)
        .some((cells) => cells.some((cell) => cell.includes('\n')));
      isQuoted = hasLineBreaks || batch.fault === undefined;
      if (!isQuoted) batch = splitLines(text, isLast);
    }
    const grid = batch.grid.slice(0, batch.fault).map((cells) => cells.map(restoreFormulas));
    yield* filledRows(grid, count);
    count += grid.length;
    if (batch.fault !== undefined) throw rowError(file.name, { number: count + 1 }, UNMATCHED_QUOTE);
    pending = batch.rest;
  }

  let wanted = BATCH;
  for await (const piece of decodeText(file)) {
    pending += piece;
    if (pending.length < wanted) continue;
    yield* take(false);
    assertDocumentLength(pending.length, `${file.name}, row ${count + 1}`);
    // Doubling keeps a very long row from being parsed again for each piece.
    wanted = BATCH + 2 * pending.length;
  }
  yield* take(true);
}

function splitQuoted(text: string, delimiter: string, isLast: boolean): Batch {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
  const fault = errors.find(({ row = 0 }) => row < data.length)?.row;
  return { grid: data, rest: text.slice(meta.cursor), fault };
}

function splitLines(text: string, isLast: boolean): Batch {
  const lines = text.split('\n');
  const rest = isLast ? '' : (lines.pop() ?? '');
  return { grid: lines.map(splitTabbedLine), rest };
}

/** Annif's rows are a text and URIs. Where a spreadsheet breaks a quoted text, the first line has no tab. */
function isAnnifCorpus(grid: string[][]): boolean {
  if (grid.some((cells) => cells.length === 1 && cells[0].startsWith('"'))) return false;
  const seconds = grid.map((cells) => cells[1]).filter(Boolean);
  return seconds.filter(isUriList).length > seconds.length / 2;
}

/** Papa Parse's own guess is misled by the commas in prose, and by a title above the header. */
function guessDelimiter(text: string, name: string, isLast: boolean): string {
  const candidates = extensionOf(name) === 'csv' ? [',', ';', '\t', '|'] : ['\t', ',', ';', '|'];
  const scores = candidates.map((delimiter) => {
    const { grid, fault } = splitQuoted(text, delimiter, isLast);
    const isUnquoted = delimiter === '\t' && fault !== undefined;
    const rows = filledRows(isUnquoted ? splitLines(text, isLast).grid : grid);
    if (rows.length === 0) return 0;
    const known = rows.slice(0, HEADER_ROWS).map(countKnownNames);
    const names = Math.max(...known);
    const widths = rows.map(({ cells }) => cells.length);
    const width = names > 0 ? widths[known.indexOf(names)] : commonest(widths);
    const fit = widths.filter((other) => other === width).length / rows.length;
    return names + fit * (width > 1 ? 1 : ONE_COLUMN_FIT);
  });
  return candidates[scores.indexOf(Math.max(...scores))];
}
