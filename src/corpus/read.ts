import { KeyleafError } from '../errors.ts';
import type { Document } from './document.ts';
import { extensionOf, type InputFile } from './input-file.ts';
import type { WikiPage } from './wiki-page.ts';

export interface FileKind {
  /** In lower case; an empty one stands for a file without an extension. */
  extensions: string[];
}

export interface Format<T> extends FileKind {
  /** The reader and its libraries are loaded on first use. */
  load(): Promise<{ read(file: InputFile): AsyncIterable<T> }>;
}

export const DOCUMENT_FORMATS: Format<Document>[] = [
  { extensions: ['txt', 'text', 'md', ''], load: () => import('./formats/plain-text.ts') },
  { extensions: ['jsonl', 'ndjson'], load: () => import('./formats/document-lines.ts') },
];

export const PAGE_FORMATS: Format<WikiPage>[] = [
  { extensions: ['xml', ''], load: () => import('./formats/wiki-dump.ts') },
  { extensions: ['jsonl', 'ndjson'], load: () => import('./formats/wiki-lines.ts') },
];

export function findFormat<F extends FileKind>(name: string, formats: F[]): F | undefined {
  const extension = extensionOf(name);
  return formats.find(({ extensions }) => extensions.includes(extension));
}

export function requireFormat<F extends FileKind>(name: string, formats: F[]): F {
  const format = findFormat(name, formats);
  if (format) return format;
  const known = formats.flatMap(({ extensions }) => extensions.filter(Boolean)).join(', .');
  throw new KeyleafError(`${name} is not a kind of file that can be read here. These are: .${known}.`);
}

/** The documents in a file, in order, as its bytes arrive. */
export async function* readDocuments(file: InputFile): AsyncGenerator<Document> {
  yield* (await requireFormat(file.name, DOCUMENT_FORMATS).load()).read(file);
}

/** The Wikipedia pages in a file, likewise. */
export async function* readWikiPages(file: InputFile): AsyncGenerator<WikiPage> {
  yield* (await requireFormat(file.name, PAGE_FORMATS).load()).read(file);
}
