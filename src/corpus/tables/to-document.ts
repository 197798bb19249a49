import { KeyleafError } from '../../errors.ts';
import { type Document, tidyTopics } from '../document.ts';
import { isObject } from '../json-lines.ts';
import { continuationOf } from './column-names.ts';
import type { Entry, TableLayout } from './layout.ts';
import { splitTopics } from './topic-cells.ts';

const LIST_FAULT = 'must be a list of strings, such as ["peat", "raised bog"]';

/** One row of the file `name`. Cells are trimmed; JSON's strings stay as they are. */
export function toDocument({ fields, place, number }: Entry, layout: TableLayout, name: string): Document {
  const isJson = layout.headerRow === undefined;
  const fault = (column: string, problem: string): KeyleafError =>
    new KeyleafError(`${name}, ${place}: the field "${column}" ${problem}.`);

  const labels: [uri: string, label: string][] = [];

  function textOf(column?: string): string | undefined {
    const key = column?.toLowerCase() ?? '';
    const value = fields.get(key) ?? undefined;
    if (column === undefined || value === undefined) return undefined;
    if (Array.isArray(value) && value.every(isString)) return value.join('\n\n');
    if (!isString(value)) throw fault(column, 'must be a string');
    if (isJson) return value;
    let whole = value;
    for (let part = 2; fields.get(continuationOf(key, part)); part++)
      whole += fields.get(continuationOf(key, part));
    return whole.trim();
  }

  function topicsOf(column: string): string[] {
    const value = fields.get(column.toLowerCase()) ?? [];
    if (isString(value)) return splitTopics(value, layout.separator);
    return (Array.isArray(value) ? value : [value]).map((topic) => {
      const label = isObject(topic) ? (topic.uri ?? topic.label ?? topic.name) : topic;
      if (isObject(topic) && isString(topic.uri) && isString(topic.label))
        labels.push([topic.uri, topic.label]);
      if (isString(label) || typeof label === 'number') return String(label);
      throw fault(column, LIST_FAULT);
    });
  }

  function idOf(column = ''): string | undefined {
    const value = fields.get(column.toLowerCase());
    if (typeof value !== 'number') return textOf(column);
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return String(value);
    throw fault(column, 'is too large to read exactly. Put it in quotes');
  }

  const texts = layout.text.map(textOf);
  const title = textOf(layout.title) ?? '';
  if (!title && texts.every((text) => text === undefined)) throw fault(layout.text[0], 'is missing');
  const document: Document = {
    id: idOf(layout.id) || `${name}:${number}`,
    title,
    text: texts.filter(Boolean).join('\n\n'),
    topics: tidyTopics(layout.topics.flatMap(topicsOf)),
  };
  const [split, lang, annotators] = [textOf(layout.split), textOf('lang'), fields.get('annotators')];
  if (labels.length > 0) document.topicLabels = Object.fromEntries(labels);
  if (split) document.split = split;
  if (lang) document.lang = lang;
  if (!isJson || annotators === undefined) return document;
  if (Array.isArray(annotators) && annotators.every((list) => Array.isArray(list) && list.every(isString))) {
    return { ...document, annotators };
  }
  throw fault('annotators', 'must hold one list of topics for each labeller');
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}
