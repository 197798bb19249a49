import { isUriList, URI } from './rows.ts';

/** Surest first: a comma is the likeliest to be part of a topic. */
const SEPARATORS = ['\n', '|', ';', '\t', ','];
const QUOTED = /"((?:[^"]|"")*)"/g;
/** A list as Python or JSON prints it. */
const PRINTED_LIST = /^\[\s*(['"].*['"]\s*)?\]$/s;
const PRINTED_ITEM = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** In a column of `isSingular` name, "Arts, Culture" is one topic, unless a part of it occurs in another cell. */
export function guessSeparator(cells: string[], isSingular: boolean): string {
  const lists = [...new Set(cells.map((cell) => cell.trim()))].filter(
    (cell) => cell && !PRINTED_LIST.test(cell),
  );
  if (lists.length > 0 && lists.every((cell) => isUriList(cell) && !/[>\w][;,|](\s|<|http)/.test(cell)))
    return ' ';
  const bare = lists.map((cell) => cell.replace(QUOTED, ''));
  const found = SEPARATORS.find((separator) => bare.some((cell) => cell.includes(separator))) ?? ';';
  if (found !== ',' || !isSingular) return found;
  const parts = lists.flatMap((cell) => splitTopics(cell, found));
  return new Set(parts).size < parts.length ? found : ';';
}

/** A topic in quotation marks may hold the separator. */
export function splitTopics(cell: string, separator: string): string[] {
  const list = cell.trim();
  if (PRINTED_LIST.test(list)) {
    return Array.from(list.matchAll(PRINTED_ITEM), ([, single, double]) => unescapeItem(single ?? double));
  }
  if (!separator) return [withoutBrackets(list)];
  const mark = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const topic = new RegExp(` *${QUOTED.source} *(?:${mark}|$)|(.*?)(?:${mark}|$)`, 'gs');
  return Array.from(
    list.matchAll(topic),
    ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? withoutBrackets(bare.trim()),
  ).filter(Boolean);
}

/** What `splitTopics` reads back, whichever of its separators is guessed. */
export function joinTopics(topics: string[]): string {
  const quote = (topic: string): string =>
    /[\n|;\t,"]|^[[<]/.test(topic) || URI.test(topic.split(' ')[0])
      ? `"${topic.replaceAll('"', '""')}"`
      : topic;
  return topics.map(quote).join('; ');
}

function withoutBrackets(topic: string): string {
  return topic.replace(/^<(\S+:\S+)>$/, '$1');
}

function unescapeItem(item: string): string {
  return item.replace(
    /\\(?:u([\da-f]{4})|(.))/gi,
    (_, code, letter) => letter ?? String.fromCharCode(Number.parseInt(code, 16)),
  );
}
