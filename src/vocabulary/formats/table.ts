import Papa from 'papaparse';
import { assertDocumentLength } from '../../corpus/decode.ts';
import { extensionOf } from '../../corpus/input-file.ts';
import { splitTabbedLine, UNMATCHED_QUOTE } from '../../corpus/tables/delimited.ts';
import { filledRows, HEADER_ROWS, LABEL_HEADER, type Row, rowError, URI } from '../../corpus/tables/rows.ts';
import { type Concept, createLabel, vocabularyOf, withoutBrackets } from '../vocabulary.ts';

const URI_HEADER = /^(uri|url|id)$/i;
/** What follows a line's leading URI, or the header's `uri`, is the file's separator. */
const SEPARATOR = /^ *"?(?:uri|<\S+?>|https?:[^\s,;"]+)"? *([\t,;|])/im;

interface Columns {
  uri: number;
  labels: { column: number; lang?: string }[];
}

/** Annif's TSV and CSV, and a plain list. The content tells which, because people save each under any name. */
export async function read(pieces: AsyncIterable<string>, name: string): Promise<Concept[]> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    assertDocumentLength(text.length, name);
  }
  const grid = splitCells(text.replace(/\r\n?/g, '\n'), name);
  const rows = filledRows(grid.map((cells) => cells.map((cell) => cell.trim())));

  const header = rows.slice(0, HEADER_ROWS).findIndex((row) => isHeader(row, name));
  if (header >= 0) {
    const { cells } = rows[header];
    const body = rows.slice(header + 1).filter((row) => row.cells.join() !== cells.join());
    const wide = body.find((row) => row.cells.slice(cells.length).some(Boolean));
    if (wide)
      throw rowError(name, wide, 'has more cells than the header. Put quotes around a label with a comma.');
    return conceptsIn(body, columnsOf(cells));
  }

  const first = rows.findIndex(({ cells }) => cells.some((cell) => URI.test(cell)));
  if (first < 0) return plainList(rows, name);
  const uri = rows[first].cells.findIndex((cell) => URI.test(cell));
  const body = rows.filter(({ cells }, index) => index >= first && !cells[0].startsWith('#'));
  const stray = first > HEADER_ROWS ? rows[0] : body.find(({ cells }) => !URI.test(cells[uri] ?? ''));
  if (stray)
    throw rowError(name, stray, 'has no URI, though other rows do. Give each row a URI, a tab and a label.');
  const label = rows[first].cells.findIndex((cell, column) => cell && column !== uri);
  return conceptsIn(body, { uri, labels: [{ column: label < 0 ? uri + 1 : label }] });
}

function splitCells(text: string, name: string): string[][] {
  const isCsv = extensionOf(name) === 'csv';
  const delimiter = SEPARATOR.exec(text)?.[1] ?? (isCsv ? '' : '\t');
  if (delimiter === '\t') {
    return text.split('\n').map((line) => splitTabbedLine(line.replace(/^(<\S+>) +(?=\S)/, '$1\t')));
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, delimitersToGuess: [',', ';', '\t'] });
  const fault = errors.find(({ type }) => type === 'Quotes');
  if (fault) throw rowError(name, { number: (fault.row ?? 0) + 1 }, UNMATCHED_QUOTE);
  return data;
}

/** In a plain list, `label` is a term like any other. */
function isHeader({ cells, number }: Row, name: string): boolean {
  if (!cells.some((cell) => LABEL_HEADER.test(cell)) || cells.some((cell) => URI.test(cell))) return false;
  return cells.filter(Boolean).length > 1 || (number === 1 && extensionOf(name) === 'csv');
}

function columnsOf(header: string[]): Columns {
  const uri = header.findIndex((cell) => /^uri$/i.test(cell));
  return {
    uri: uri < 0 ? header.findIndex((cell) => URI_HEADER.test(cell)) : uri,
    labels: header.flatMap((cell, column) => {
      const match = LABEL_HEADER.exec(cell);
      return match ? { column, lang: match[1] } : [];
    }),
  };
}

/** A row without a label is a deprecated concept. A URI's later rows give it alternative labels. */
function conceptsIn(rows: Row[], columns: Columns): Concept[] {
  const concepts = new Map<string, Concept>();
  for (const { cells } of rows) {
    const uri = withoutBrackets(cells[columns.uri] ?? '');
    const key = uri || cells.join();
    const concept = concepts.get(key) ?? (uri ? { uri, labels: [] } : { labels: [] });
    const kind = concept.labels.length > 0 ? 'alternative' : 'preferred';
    for (const { column, lang } of columns.labels) {
      if (cells[column]) concept.labels.push(createLabel(cells[column], kind, lang));
    }
    if (concept.labels.length > 0) concepts.set(key, concept);
  }
  return [...concepts.values()];
}

function plainList(rows: Row[], name: string): Concept[] {
  const wide = rows.find(({ cells }) => cells.filter(Boolean).length > 1);
  if (wide)
    throw rowError(name, wide, 'has several cells, but no URI. Add a header that names a "label" column.');
  return vocabularyOf(rows.map(({ cells }) => cells.join(''))).concepts;
}
