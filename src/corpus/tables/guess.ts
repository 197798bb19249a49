import { columnsNamed, isKnownName } from './column-names.ts';
import type { Table, TableLayout } from './layout.ts';
import { isUriList } from './rows.ts';
import { guessSeparator, splitTopics } from './topic-cells.ts';

const SINGULAR =
  /^(topic|thema|subject|label|category|kategorie|class|klasse|rubrik|ressort|sachgebiet)$|\d\)?$/i;
/** Fields of Keyleaf's own JSON Lines, which count even if the first objects lack them. */
const OWN_FIELDS = { text: ['text'], title: 'title', topics: ['topics'], id: 'id', split: 'split' };

/** By the columns' names, and else by what they hold. `text` is empty if no column could be the text. */
export function guessLayout(table: Table): TableLayout {
  const { columns, headerRow, sample } = table;
  const isJson = headerRow === undefined;
  const isOwn =
    isJson && columns.includes('text') && sample.some(({ fields }) => Array.isArray(fields.get('topics')));
  if (isOwn) return { ...OWN_FIELDS, separator: guessSeparator(cellsOf(table, 'topics'), false) };

  const named = (role: 'title' | 'id' | 'split'): string | undefined =>
    columnsNamed(role, columns)[0] ?? (isJson ? OWN_FIELDS[role] : undefined);
  const [title, id, split] = [named('title'), named('id'), named('split')];
  let topics = columnsNamed('topics', columns);
  let text = columnsNamed('text', columns);
  const others = columns.filter((name) => !isKnownName(name));
  if (text.length === 0) text = longestProse(table, others);
  if (topics.length === 0) topics = others.filter((name) => /^subject$/i.test(name) && recurs(table, name));
  if (topics.length === 0 && !isJson && others.length === columns.length) {
    const unused = others.filter((name) => !text.includes(name));
    const uris = unused.filter((name) => holdsUris(table, name));
    topics = [
      ...uris,
      ...unused.filter((name) => (columns.length === 2 ? hasWords(table, name) : recurs(table, name))),
    ].slice(0, 1);
  }
  if (topics.length === 0 && isJson) topics = OWN_FIELDS.topics;
  const cells = topics.flatMap((name) => cellsOf(table, name));
  const separator = guessSeparator(
    cells,
    topics.every((name) => SINGULAR.test(name) && !name.startsWith('Column')),
  );
  // A list of titles, as a library catalogue gives it.
  if (text.length === 0 && title && columns.includes(title))
    return { headerRow, text: [title], topics, id, split, separator };
  return { headerRow, text, title, topics, id, split, separator };
}

function cellsOf({ sample }: Table, column: string): string[] {
  return sample
    .map(({ fields }) => fields.get(column.toLowerCase()))
    .filter((cell): cell is string => typeof cell === 'string' && cell.trim() !== '');
}

/** Beside a title, a column must be longer than it to be the text, or it would be the authors. */
function longestProse(table: Table, candidates: string[]): string[] {
  const size = (name: string): number => (holdsUris(table, name) ? 0 : cellsOf(table, name).join('').length);
  const isProse = (name: string): boolean =>
    cellsOf(table, name).some((cell) => /\p{L}[,.]? \p{L}/u.test(cell));
  const least = Math.max(0, ...columnsNamed('title', table.columns).map(size));
  return candidates
    .filter((name) => isProse(name) && size(name) > least)
    .sort((a, b) => size(b) - size(a))
    .slice(0, 1);
}

function holdsUris(table: Table, column: string): boolean {
  const cells = cellsOf(table, column);
  return cells.filter(isUriList).length > cells.length / 2;
}

/** Ids have digits. */
function hasWords(table: Table, column: string): boolean {
  const cells = cellsOf(table, column);
  return cells.filter((cell) => /^\D+$/.test(cell)).length > cells.length / 2;
}

/** Topics come back in other rows, where titles do not. */
function recurs(table: Table, column: string): boolean {
  const cells = cellsOf(table, column);
  const separator = guessSeparator(cells, false);
  const parts = cells.flatMap((cell) => splitTopics(cell, separator));
  return hasWords(table, column) && new Set(parts).size <= 0.8 * parts.length;
}
