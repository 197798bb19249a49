import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { describeCodes } from '../labels/topic-codes.ts';
import { type Element, findAll, lineOf, parseXml, proseOf } from '../markup.ts';
import type { ReadContext } from '../read.ts';

/** The stories of Reuters' RCV1 and RCV2, and the IPTC's NewsML 1 and G2. */
export async function* read(file: InputFile, { topicCodes }: ReadContext): AsyncGenerator<Document> {
  const items = findAll(parseXml(await readText(file), file.name), 'newsitem');
  for (const [at, item] of items.entries()) {
    const [content] = findAll(item, 'text', 'datacontent', 'inlinexml', 'inlinedata');
    const [body = content] = findAll(content, 'body.content', 'body');
    yield {
      id: items.length > 1 ? `${file.name}:${at + 1}` : file.name,
      title: lineOf(findAll(item, 'headline')[0]) || lineOf(findAll(item, 'title')[0]),
      text: body ? proseOf(body, ({ name }) => name === 'body.head') : '',
      topics: describeCodes(codesOf(item), topicCodes),
    };
  }
}

function codesOf(item: Element): string[] {
  const reuters = findAll(item, 'codes')
    .filter(({ attribs }) => attribs.class?.includes('topics'))
    .flatMap((codes) => findAll(codes, 'code'));
  return [...reuters, ...findAll(item, 'subject', 'subjectmatter', 'subjectdetail')].map(
    ({ attribs }) => attribs.code ?? attribs.formalname ?? attribs.qcode ?? '',
  );
}
