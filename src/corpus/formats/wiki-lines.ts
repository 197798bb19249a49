import { array, boolean, object, optional, string } from 'valibot';
import type { InputFile } from '../input-file.ts';
import { readJsonLines } from '../json-lines.ts';
import type { WikiPage } from '../wiki-page.ts';

const TEXT = string('must be a string');

const LIST_MESSAGE = 'must be a list of strings, such as ["peat", "raised bog"]';
const TEXT_LIST = array(string(LIST_MESSAGE), LIST_MESSAGE);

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
