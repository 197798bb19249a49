import { KeyleafError } from '../../errors.ts';
import { assertDocumentLength, decodeText } from '../decode.ts';
import { extensionOf, type InputFile } from '../input-file.ts';
import { isObject, readObjectLines } from '../json-lines.ts';
import { columnsNamed } from './column-names.ts';
import type { Entry, Table } from './layout.ts';
import { peek } from './peek.ts';

/** JSON or JSON Lines as a table, whose columns are the fields of its first objects. */
export async function openRecords(file: InputFile): Promise<Table> {
  const { first, all } = await peek(extensionOf(file.name) === 'json' ? readJson(file) : readLines(file));
  const columns = [...new Set(first.flatMap(({ fields }) => [...fields.keys()]))];
  return { columns, sample: first, entries: all };
}

async function* readLines(file: InputFile): AsyncGenerator<Entry> {
  for await (const { record, line } of readObjectLines(file)) {
    yield { fields: fieldsOf(record), place: `line ${line}`, number: line };
  }
}

async function* readJson(file: InputFile): AsyncGenerator<Entry> {
  let text = '';
  for await (const piece of decodeText(file)) {
    text += piece;
    // JSON Lines is often saved as .json.
    if (text.length - piece.length < 1e6 && /^\s*\{.*\}\s*\n\{/.test(text)) return yield* readLines(file);
    assertDocumentLength(text.length, file.name);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new KeyleafError(`${file.name} is not valid JSON (${(cause as Error).message}).`, { cause });
  }
  for (const [index, item] of itemsOf(value).entries()) {
    const place = `item ${index + 1}`;
    const record = typeof item === 'string' ? { text: item } : item;
    if (!isObject(record)) throw new KeyleafError(`${file.name}, ${place} is not an object.`);
    yield { fields: fieldsOf(record), place, number: index + 1 };
  }
}

/** A list, one document, a list inside an object, documents by id, or pandas' columns. */
function itemsOf(value: unknown): unknown[] {
  if (!isObject(value)) return Array.isArray(value) ? value : [value];
  const hasText = (item: unknown): boolean =>
    isObject(item) && columnsNamed('text', Object.keys(item)).length > 0;
  const members = Object.entries(value);
  const lists = Object.values(value).filter(Array.isArray);
  const documents = lists.filter((list) => hasText(list[0]));
  if (documents.length > 0 && typeof value.text !== 'string') return documents.flat();
  if (members.length > 0 && members.every(([, member]) => hasText(member))) {
    return members.map(([id, member]) => ({ id, ...(member as object) }));
  }
  const texts = value[columnsNamed('text', Object.keys(value))[0]];
  if (typeof texts === 'object' && texts !== null) {
    const cell = (column: unknown, row: string): unknown => (column as Record<string, unknown> | null)?.[row];
    if (members.every(([, member]) => typeof member === 'object')) {
      return Object.keys(texts).map((row) =>
        Object.fromEntries(members.map(([name, column]) => [name, cell(column, row)])),
      );
    }
  }
  const isDocument = texts !== undefined || 'subjects' in value;
  return (!isDocument && lists.find((list) => isObject(list[0]))) || [value];
}

/** An object inside gives columns such as `metadata.title`. */
function fieldsOf(record: Record<string, unknown>): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const name of Object.keys(record)) {
    const value = record[name];
    const key = name.trim().toLowerCase();
    if (isObject(value)) {
      for (const [inner, held] of Object.entries(value)) fields.set(`${key}.${inner.toLowerCase()}`, held);
    } else if (value !== null) {
      fields.set(key, value);
    }
  }
  return fields;
}
