import { VocabularyFound } from '../read.ts';
import { listsConcepts } from './concept-list.ts';
import { countTitleRows, guessHeaderRow } from './header.ts';
import type { Entry, Table } from './layout.ts';
import { peek } from './peek.ts';
import { commonest, type Row, rowError } from './rows.ts';

/** Rows of cells as a table with named columns. Without `chosenHeader`, the header is guessed. */
export async function openGrid(
  name: string,
  source: AsyncGenerator<Row>,
  chosenHeader?: number,
): Promise<Table> {
  const { first, all } = await peek(source);
  const headerRow = chosenHeader ?? guessHeaderRow(first);
  const widths = first.map(({ cells }) => cells.length);
  const header = first[headerRow - 1]?.cells;
  const columns = nameColumns(header ?? Array(commonest(widths)).fill(''));
  const keys = columns.map((column) => column.toLowerCase());
  const start = header ? headerRow : countTitleRows(first);
  const isVocabulary = listsConcepts(columns, headerRow > 0, first.slice(start));

  async function* entries(): AsyncGenerator<Entry> {
    let seen = 0;
    let number = 0;
    for await (const row of all) {
      if (seen++ < start || header?.every((cell, column) => cell === row.cells[column])) continue;
      if (row.cells.slice(keys.length).some((cell) => cell.trim())) {
        // Only some of a vocabulary's rows may have a notation.
        if (isVocabulary) throw new VocabularyFound(name);
        throw rowError(
          name,
          row,
          'has more cells than the table has columns. Put quotes around a cell that holds the separator.',
        );
      }
      const fields = new Map(keys.map((key, column) => [key, row.cells[column] ?? '']));
      yield { fields, place: `row ${row.number}`, number: ++number };
    }
  }
  const body = await peek(entries());
  return { columns, headerRow, sample: body.first, entries: body.all, isVocabulary };
}

/** Every column gets a name of its own. */
function nameColumns(header: string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    let name = cell.trim().replace(/\s+/g, ' ') || `Column ${index + 1}`;
    while (taken.has(name.toLowerCase())) name += ` (${index + 1})`;
    taken.add(name.toLowerCase());
    return name;
  });
}
