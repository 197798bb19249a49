import { SaxesParser } from 'saxes';
import { KeyleafError } from '../../errors.ts';
import { assertDocumentLength, decodeText } from '../decode.ts';
import type { Document } from '../document.ts';
import { type InputFile, readAllBytes } from '../input-file.ts';
import { tidyParagraphs } from '../markup.ts';
import { listZip } from '../zip.ts';

const MAX_MEGABYTES = 500;
/** Word keeps both locked documents and those of before 2007 in this container. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** Tracked deletions, the second copy of a text box, settings such as tab stops, and pronunciations. */
const LEFT_OUT = new Set(['del', 'moveFrom', 'Fallback', 'tabs', 'pPrChange', 'rPrChange', 'rt', 'oMath']);
const CHARACTERS = new Map(Object.entries({ tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** A style's id is in the language of the Word that made it. */
const TITLE_STYLE = /^(title|titel|heading1|berschrift1)$/i;

export async function* read(file: InputFile): AsyncGenerator<Document> {
  const { name } = file;
  const bytes = await readAllBytes(file, MAX_MEGABYTES);
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) {
    throw new KeyleafError(`${name} is locked with a password, or is an old .doc. Save it as an open .docx.`);
  }
  const parts = await listZip(bytes, name);
  const body = parts.find((part) => /\/word\/document\d*\.xml$/.test(part.name));
  if (!body) throw new KeyleafError(`${name} is not a Word document.`);
  const notes = parts.filter((part) => /\/word\/(foot|end)notes\.xml$/.test(part.name));
  if ([body, ...notes].some(({ size }) => size > MAX_MEGABYTES * 1e6)) {
    throw new KeyleafError(`${name} unpacks to more than ${MAX_MEGABYTES} MB. Split it.`);
  }
  let { title, text } = await readPart(body);
  for (const part of notes) text += (await readPart(part)).text;
  yield { id: name, title, text: tidyParagraphs(text), topics: [] };
}

async function readPart(part: InputFile): Promise<{ title: string; text: string }> {
  const parser = new SaxesParser();
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let [title, text, style] = ['', '', ''];
  let leftOutDepth = 0;
  let [inText, isHidden, isFirst] = [false, false, true];
  parser.on('opentag', (tag) => {
    const name = localName(tag.name);
    const value = tag.attributes['w:val'] ?? '';
    if (leftOutDepth > 0 || LEFT_OUT.has(name)) leftOutDepth++;
    else if (name === 't') inText = true;
    else if (name === 'r') isHidden = false;
    else if (name === 'vanish') isHidden = !/^(0|false|off)$/.test(value);
    else if (name === 'pStyle') style = value;
    else text += name === 'txbxContent' ? '\n\n' : (CHARACTERS.get(name) ?? '');
  });
  parser.on('text', (piece) => {
    if (inText && !isHidden) text += piece;
  });
  parser.on('closetag', (tag) => {
    inText = false;
    if (leftOutDepth > 0) leftOutDepth--;
    else if (localName(tag.name) === 'p') {
      if (isFirst) {
        text = text.trim();
        isFirst = !text;
        if (TITLE_STYLE.test(style)) [title, text] = [text.replace(/\s+/g, ' '), ''];
      }
      text += '\n\n';
      style = '';
    }
  });
  for await (const piece of decodeText(part)) {
    parser.write(piece);
    assertDocumentLength(text.length, part.name);
  }
  parser.close();
  return { title, text };
}
