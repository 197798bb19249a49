import { isKnownName } from './column-names.ts';
import { commonest, HEADER_ROWS, type Row, URI } from './rows.ts';

const MAX_NAME_LENGTH = 60;

const filled = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

export function countKnownNames(row: Row): number {
  const names = filled(row);
  return names.some((name) => name.length > MAX_NAME_LENGTH) ? 0 : names.filter(isKnownName).length;
}

/** Which of `rows` is the header, from 1, or 0 for none. */
export function guessHeaderRow(rows: Row[]): number {
  const width = commonest(rows.map((row) => filled(row).length));
  const top = rows.slice(0, HEADER_ROWS);
  const first = top.findIndex((row) => filled(row).length >= width);
  const known = top.map((row, index) => {
    const count = countKnownNames(row);
    // Elsewhere, one familiar word is a title, or a topic that happens to be called "content".
    return count > 1 || index === first || width === 1 ? count : 0;
  });
  const best = Math.max(0, ...known);
  if (best > 0) return known.indexOf(best) + 1;
  return first >= 0 && looksLikeHeader(rows[first], rows.slice(first + 1)) ? first + 1 : 0;
}

/** With no header, lone cells at the top are a title if no later row is like them. */
export function countTitleRows(rows: Row[]): number {
  const isLone = (row: Row): boolean => filled(row).length === 1;
  const count = rows.findIndex((row) => !isLone(row));
  const isShort = rows.slice(0, count).every((row) => filled(row)[0].length <= MAX_NAME_LENGTH);
  return count > 0 && isShort && !rows.slice(count).some(isLone) ? count : 0;
}

/** Names are short, are no numbers or URIs, do not recur in their column, and one heads far longer texts. */
function looksLikeHeader(row: Row, body: Row[]): boolean {
  const isName = (cell: string, column: number): boolean =>
    cell === '' ||
    (cell.length <= MAX_NAME_LENGTH &&
      /\p{L}/u.test(cell) &&
      !cell.split(' ').some((word) => URI.test(word)) &&
      !body.some(({ cells }) => cells[column]?.trim() === cell));
  const headsTexts = (cell: string, column: number): boolean =>
    cell !== '' &&
    cell.split(' ').length <= 3 &&
    body.reduce((sum, { cells }) => sum + (cells[column]?.length ?? 0), 0) > 3 * cell.length * body.length;
  const names = row.cells.map((cell) => cell.trim());
  return names.every(isName) && names.some(headsTexts);
}
