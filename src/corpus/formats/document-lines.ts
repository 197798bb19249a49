import { array, check, number, object, optional, pipe, string, union } from 'valibot';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { readJsonLines } from '../json-lines.ts';
import { TEXT, TEXT_LIST } from './fields.ts';

const EXACT_NUMBER = pipe(
  number(),
  check((id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER, 'is too large to read exactly. Put it in quotes'),
);

const DOCUMENT = object({
  id: optional(union([string(), EXACT_NUMBER], 'must be a string or a number')),
  title: optional(TEXT, ''),
  text: TEXT,
  topics: optional(TEXT_LIST, () => []),
  split: optional(TEXT),
  lang: optional(TEXT),
  annotators: optional(array(TEXT_LIST, 'must hold one list of topics for each labeller')),
});

export async function* read(file: InputFile): AsyncGenerator<Document> {
  for await (const { record, line } of readJsonLines(file, DOCUMENT)) {
    yield { ...record, id: String(record.id ?? `${file.name}:${line}`), topics: tidyTopics(record.topics) };
  }
}

function tidyTopics(topics: string[]): string[] {
  return [...new Set(topics.map((topic) => topic.trim().normalize()))].filter(Boolean);
}
