import { boolean, object, optional } from 'valibot';
import type { InputFile } from '../input-file.ts';
import { readJsonLines } from '../json-lines.ts';
import type { WikiPage } from '../wiki-page.ts';
import { TEXT, TEXT_LIST } from './fields.ts';

const PAGE = object({
  title: TEXT,
  text: optional(TEXT),
  categories: optional(TEXT_LIST),
  redirect: optional(TEXT),
  linked: optional(boolean('must be true or false')),
});

export async function* read(file: InputFile): AsyncGenerator<WikiPage> {
  for await (const { record } of readJsonLines(file, PAGE)) yield record;
}
