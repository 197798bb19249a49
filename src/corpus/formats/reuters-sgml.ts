import { parseDocument } from 'htmlparser2';
import { KeyleafError } from '../../errors.ts';
import { readText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { describeCodes } from '../labels/topic-codes.ts';
import { findAll, lineOf, proseOf } from '../markup.ts';
import { NotDocuments, type ReadContext } from '../read.ts';

const WIRE_CONTROLS = /&#(?:[0-8]|1[124-9]|2\d|3[01]|127);/g;
/** An indented line starts a paragraph. */
const INDENT = /\n {2,}(?=[^\s<])/g;
const SIGN_OFF = /\sReuter$/i;

/** The stories of Reuters-21578, with the ModApte split. */
export async function* read(file: InputFile, { topicCodes }: ReadContext): AsyncGenerator<Document> {
  const sgml = (await readText(file)).replace(WIRE_CONTROLS, '').replace(INDENT, '\n<p/>');
  const stories = sgml.split(/(?=<REUTERS[\s>])/i).filter((story) => /^<REUTERS/i.test(story));
  if (stories.length === 0) throw new NotDocuments(`${file.name} has no <REUTERS> stories.`);
  for (const [at, source] of stories.entries()) {
    if (!/<\/REUTERS>/i.test(source)) throw new KeyleafError(`${file.name} is cut short in story ${at + 1}.`);
    const options = { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true };
    const [story] = findAll(parseDocument(source, options), 'reuters');
    const { newid, lewissplit = '', topics } = story.attribs;
    const [content] = findAll(story, 'text');
    // A brief has only a title, and a filler where its body would be.
    const body = content?.attribs.type === 'UNPROC' ? content : findAll(content, 'body')[0];
    yield {
      id: newid ?? `${file.name}:${at + 1}`,
      title: lineOf(findAll(content, 'title')[0]),
      text: body ? proseOf(body).replace(SIGN_OFF, '').trimEnd() : '',
      topics: describeCodes(findAll(findAll(story, 'topics')[0], 'd').map(lineOf), topicCodes),
      split: topics === 'YES' && /^(TRAIN|TEST)$/.test(lewissplit) ? lewissplit.toLowerCase() : 'unused',
    };
  }
}
