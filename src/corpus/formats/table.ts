import { decodeText } from '../decode.ts';
import type { Document } from '../document.ts';
import { extensionOf, type InputFile } from '../input-file.ts';
import { type ReadContext, VocabularyFound } from '../read.ts';
import { readTable } from '../tables/table.ts';

const SAMPLE_LENGTH = 4000;
/** A URI, a label and perhaps a notation. */
const CONCEPT_ROW = /^"?<?(?:https?:\/\/|urn:)[^\s,;]+[\t,;][^\t]{0,120}(?:\t[^\t]{0,20})?$/;
const VOCABULARY_HEADER = /^(?=.*\buri\b)(?:[" ]*(?:uri|notation|label(?:_[\w-]+)?)[" ]*(?:[\t,;]|$))+$/i;

export async function* read(file: InputFile, { layout }: ReadContext): AsyncGenerator<Document> {
  if (!layout && (await isVocabulary(file))) throw new VocabularyFound(file.name);
  yield* readTable(file, layout);
}

async function isVocabulary(file: InputFile): Promise<boolean> {
  if (!['csv', 'tsv', 'tab'].includes(extensionOf(file.name))) return false;
  let start = '';
  for await (const piece of decodeText(file)) {
    start += piece;
    if (start.length > SAMPLE_LENGTH) break;
  }
  const lines = start.split(/[\r\n]+/, 20).filter((line) => /\w/.test(line));
  if (lines.slice(0, 3).some((line) => VOCABULARY_HEADER.test(line))) return true;
  return lines.length > 0 && lines.filter((line) => CONCEPT_ROW.test(line)).length >= lines.length * 0.9;
}
