import { parseDocument } from 'htmlparser2';
import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { type Element, findAll, lineOf, proseOf } from '../markup.ts';

const NOT_PROSE = new Set(
  'title script style template noscript nav footer svg math iframe object select button textarea rt rp'.split(
    ' ',
  ),
);
const SITE_ROLES = new Set(['navigation', 'banner', 'contentinfo', 'search']);

export async function* read(file: InputFile): AsyncGenerator<Document> {
  yield { id: file.name, ...fromHtml(await readText(file)), topics: [] };
}

/** A heading that opens the text is its title; `<title>` comes second, as it mostly names the site too. */
export function fromHtml(html: string): { title: string; text: string } {
  const root = parseDocument(html);
  const main = findAll(root, 'main').find((element) => !isLeftOut(element)) ?? root;
  const text = proseOf(main, isLeftOut);
  const [first] = findAll(main, 'h1');
  const heading = first ? proseOf(first, isLeftOut) : '';
  if (heading && `${text}\n\n`.startsWith(`${heading}\n\n`)) {
    return { title: heading.replace(/\s+/g, ' '), text: text.slice(heading.length).trimStart() };
  }
  return { title: lineOf(findAll(root, 'title').find((title) => !isInPicture(title))), text };
}

function isInPicture({ parent }: Element): boolean {
  return parent !== null && 'name' in parent && parent.name === 'svg';
}

function isLeftOut({ name, attribs }: Element): boolean {
  return (
    NOT_PROSE.has(name) ||
    SITE_ROLES.has(attribs.role) ||
    attribs.hidden === '' ||
    attribs.hidden === 'hidden' ||
    /display:\s*none/i.test(attribs.style ?? '')
  );
}
