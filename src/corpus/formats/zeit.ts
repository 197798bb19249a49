import { readText } from '../decode.ts';
import { type Document, tidyTopics } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { type Element, findAll, lineOf, parseXml, proseOf } from '../markup.ts';
import { NotDocuments } from '../read.ts';

const NOT_PROSE = new Set(
  'title byline image video audio gallery raw topicbox infobox portraitbox script style'.split(' '),
);

/** An article of Zeit.de, with `<keywordset>` or the later `<rankedTags>`. */
export async function* read(file: InputFile): AsyncGenerator<Document> {
  const root = parseXml(await readText(file), file.name);
  const [[head], [body]] = [findAll(root, 'head'), findAll(root, 'body')];
  if (!head || !body) {
    throw new NotDocuments(`${file.name} is not Zeit.de XML: its <article> lacks <head> or <body>.`);
  }
  const topics = [...findAll(head, 'keyword', 'tag'), ...findAll(head, 'attribute').filter(isCategory)];
  yield {
    id: file.name,
    title: lineOf(findAll(body, 'title').find(({ parent }) => parent === body)),
    text: proseOf(body, ({ name }) => NOT_PROSE.has(name) || name.endsWith('_length')),
    topics: tidyTopics(topics.map(lineOf)),
  };
}

/** The print system has a `ressort` too, which is "Online" for all that was never printed. */
function isCategory({ attribs }: Element): boolean {
  return /^(sub_)?ressort$/.test(attribs.name) && !attribs.ns?.includes('/QPS/');
}
