import { columnsNamed } from './column-names.ts';
import { isUriList, LABEL_HEADER, type Row } from './rows.ts';

const MEAN_LABEL_LIMIT = 50;
const LONG_LABEL = 120;

/** Whether a table is a vocabulary: it has Annif's header, or URIs in the first column and short labels beside them. */
export function listsConcepts(columns: string[], hasHeader: boolean, rows: Row[]): boolean {
  const isAnnifColumn = (name: string): boolean => /^(uri|notation)$/i.test(name) || LABEL_HEADER.test(name);
  if (columns.some((name) => /^uri$/i.test(name)) && columns.every(isAnnifColumn)) return true;
  const filled = (column: number): string[] =>
    rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell.trim());
  const [ids, labels, others] = [filled(0), filled(1), columns.slice(1)];
  if (others.length === 0 || ids.filter(isUriList).length <= ids.length / 2) return false;
  if (columnsNamed('text', others).length + columnsNamed('title', others).length > 0) return false;
  if (hasHeader) return others.some((name) => LABEL_HEADER.test(name));
  if (labels.join('').length < MEAN_LABEL_LIMIT * rows.length) return true;
  return (
    others.length <= 2 && labels.filter(({ length }) => length <= LONG_LABEL).length >= 0.9 * rows.length
  );
}
