import { readText } from '../decode.ts';
import { extensionOf, type InputFile } from '../input-file.ts';

export interface Key {
  topic: string;
  /** Where the topic is a URI. */
  label?: string;
  votes?: number;
}

const URI = /^(?:<([^<>\s]+)>|((?:https?:\/\/|urn:)\S+))$/;
const PAGE_ID = /^\d+: +(?=\S)/;
const REMARK = /^(?:# |```)/;
const NUMBER = /^\d+(\.\d+)?$/;

/** The topics in a file that labels one document. Undefined for a `.tsv` or `.json` that is a table of its own. */
export async function readKeys(file: InputFile): Promise<Key[] | undefined> {
  const extension = extensionOf(file.name);
  const text = (await readText(file)).normalize();
  if (extension === 'json') return fromJson(text);
  const lines = extension.endsWith('contr') ? text.replace(/\s+/g, ' ').split(';') : text.split('\n');
  const rows = lines.map(toCells).filter(([first]) => first && !REMARK.test(first));
  const isKey = ([first, second]: string[]): boolean => !second || URI.test(first) || NUMBER.test(second);
  if (extension === 'tsv' && !rows.every(isKey)) return undefined;
  // In a file of ordinary topics, "2001: A Space Odyssey" has no page id.
  const hasPageIds = rows.every(([first]) => PAGE_ID.test(first));
  return rows.map(([first, second = '']) => {
    const uri = URI.exec(first);
    if (uri) return { topic: uri[1] ?? uri[2], label: second };
    const votes = /^[1-9]\d*$/.test(second) ? Number(second) : undefined;
    return { topic: hasPageIds ? first.replace(PAGE_ID, '') : first, votes };
  });
}

/** With the URI first, also where a spreadsheet has changed the separator or the columns' order. */
function toCells(line: string): string[] {
  const cells = line
    .trim()
    .replace(/^("?<[^<>\s]+>"?)[;,]/, '$1\t')
    .split('\t')
    .map(unquote);
  return cells.length === 2 && /^<\S+>$/.test(cells[1]) && !URI.test(cells[0]) ? cells.reverse() : cells;
}

function unquote(cell: string): string {
  return cell.trim().replace(/^"([^"]*)"$/, '$1');
}

function fromJson(text: string): Key[] | undefined {
  const record = JSON.parse(text);
  if (record?.text || !Array.isArray(record?.subjects)) return undefined;
  const tidy = (value: unknown): string => (typeof value === 'string' ? value.trim().normalize() : '');
  return (record.subjects as { uri?: unknown; label?: unknown }[])
    .map(({ uri, label }) => (tidy(uri) ? { topic: tidy(uri), label: tidy(label) } : { topic: tidy(label) }))
    .filter(({ topic }) => topic);
}
