import { decodeText } from '../decode.ts';
import type { Document } from '../document.ts';
import type { InputFile } from '../input-file.ts';
import { type Format, NotDocuments, type ReadContext, VocabularyFound } from '../read.ts';

const MAX_PROLOGUE_LENGTH = 100_000;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const ROOT = /<(?:[\w.-]+:)?([a-z_][\w.-]*)[\s/>]/i;

const READERS = new Map<string, Format<Document>['load']>([
  ['article', () => import('./zeit.ts')],
  ['newsitem', () => import('./newsml.ts')],
  ['newsml', () => import('./newsml.ts')],
  ['reuters', () => import('./reuters-sgml.ts')],
  ['mediawiki', () => import('./wiki-corpus.ts')],
  ['html', () => import('./html.ts')],
]);

export async function* read(file: InputFile, context: ReadContext): AsyncGenerator<Document> {
  const root = await rootOf(file);
  const load = READERS.get(root.toLowerCase());
  if (load) return yield* (await load()).read(file, context);
  if (root === 'RDF') throw new VocabularyFound(file.name);
  const found = root ? `starts with <${root}>` : 'has no XML element';
  throw new NotDocuments(`${file.name} ${found}, so it is not Zeit.de XML, NewsML or a MediaWiki dump.`);
}

async function rootOf(file: InputFile): Promise<string> {
  let start = '';
  for await (const piece of decodeText(file)) {
    start += piece;
    const root = ROOT.exec(start.replace(COMMENT, ''));
    if (root) return root[1];
    if (start.length > MAX_PROLOGUE_LENGTH) break;
  }
  return '';
}
