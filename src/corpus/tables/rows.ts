import { KeyleafError } from '../../errors.ts';

export const URI = /^(<\S+>|(https?|urn|info|tag):\S+|[a-z][\w+.-]*:\/\/\S+)$/i;
export const LABEL_HEADER = /^(?:(?:pref)?label|term)s?(?:[ _@-]([a-z]{2,3}(?:[_-]\w+)?))?$/i;
/** A title and notes may stand above the header. */
export const HEADER_ROWS = 20;

export interface Row {
  cells: string[];
  /** As a spreadsheet shows it. */
  number: number;
}

/** The rows that hold something, numbered on from `before`. */
export function filledRows(grid: string[][], before = 0): Row[] {
  return grid
    .map((cells, index) => ({ cells, number: before + index + 1 }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
}

export function rowError(name: string, { number }: Pick<Row, 'number'>, fault: string): KeyleafError {
  return new KeyleafError(`${name}, row ${number} ${fault}`);
}

export function isUriList(cell: string): boolean {
  return cell
    .trim()
    .split(/\s+/)
    .every((word) => URI.test(word));
}

/** The commonest value; of several, the largest. */
export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
