import Papa from 'papaparse';
import { continuationOf } from '../tables/column-names.ts';
import { disarmFormulas } from '../tables/formulas.ts';
import { joinTopics } from '../tables/topic-cells.ts';
import type { ExportedDocument } from './formats.ts';

/** Text stays text in a spreadsheet, and a number stays a number. */
export type Cell = string | number | undefined;

/** Excel spills a cell of more than 32,767 characters into the next rows. The rest is room for apostrophes. */
const CELL_LENGTH = 30_000;
/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

function csvLine(cells: Cell[], delimiter: string): string {
  const safe = cells.map((cell) => (typeof cell === 'string' ? disarmFormulas(cell) : cell));
  return `${Papa.unparse([safe], { delimiter, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

export function csvTable(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => csvLine(row, ',')).join('');
}

export function csvWriter(
  delimiter: string,
): (documents: Iterable<ExportedDocument>) => Generator<Uint8Array> {
  const encoder = new TextEncoder();
  const line = (cells: string[]): string => csvLine(cells, delimiter);
  return function* (documents) {
    const all = [...documents];
    const parts = all.reduce((most, { text }) => Math.max(most, cutIntoCells(text).length), 1);
    const textColumns = Array.from({ length: parts }, (_, index) =>
      index ? continuationOf('text', index + 1) : 'text',
    );
    yield encoder.encode(BYTE_ORDER_MARK + line(['id', 'title', 'topics', 'uris', 'scores', ...textColumns]));
    for (const { id, title, text, topics } of all) {
      const list = (values: (string | undefined)[]): string =>
        values.some(Boolean) ? values.join('; ') : '';
      const cells = cutIntoCells(text);
      yield encoder.encode(
        line([
          id,
          title,
          joinTopics(topics.map(({ label }) => label)),
          list(topics.map(({ uri }) => uri)),
          list(topics.map(({ score }) => score?.toFixed(4))),
          ...textColumns.map((_, index) => cells[index] ?? ''),
        ]),
      );
    }
  };
}

function cutIntoCells(text: string): string[] {
  const cells: string[] = [];
  for (let start = 0; start < text.length; ) {
    let end = start + CELL_LENGTH;
    // Neither half of a surrogate pair is a character.
    if (/[\uDC00-\uDFFF]/.test(text[end] ?? '')) end++;
    cells.push(text.slice(start, end));
    start = end;
  }
  return cells;
}
