import { KeyleafError } from '../errors.ts';
import type { Document } from './document.ts';
import { extensionOf, type InputFile } from './input-file.ts';
import type { TopicCodes } from './labels/topic-codes.ts';
import { TABLE_EXTENSIONS, type TableLayout } from './tables/layout.ts';
import type { WikiPage } from './wiki-page.ts';

export interface FileKind {
  /** In lower case; an empty one stands for a file without an extension. */
  extensions: string[];
}

/** What a reader may know besides its own file. */
export interface ReadContext {
  topicCodes?: TopicCodes;
  layout?: TableLayout;
}

export interface Format<T> extends FileKind {
  /** The reader and its libraries are loaded on first use. */
  load(): Promise<{ read(file: InputFile, context: ReadContext): AsyncIterable<T> }>;
}

/** The file is sound, but holds something other than documents. */
export class NotDocuments extends KeyleafError {}

export class VocabularyFound extends NotDocuments {
  constructor(name: string) {
    super(`${name} is a vocabulary, not a document. Load it as the vocabulary.`);
  }
}

/** Each of these is one document, so a file of the same name can label it. */
const SINGLE_FORMATS: Format<Document>[] = [
  { extensions: ['txt', 'text', ''], load: () => import('./formats/plain-text.ts') },
  { extensions: ['md', 'markdown'], load: () => import('./formats/markdown.ts') },
  { extensions: ['html', 'htm', 'xhtml'], load: () => import('./formats/html.ts') },
  { extensions: ['pdf'], load: () => import('./formats/pdf.ts') },
  { extensions: ['docx', 'docm'], load: () => import('./formats/docx.ts') },
  { extensions: ['abstr'], load: () => import('./formats/inspec.ts') },
];

export const DOCUMENT_FORMATS: Format<Document>[] = [
  ...SINGLE_FORMATS,
  { extensions: TABLE_EXTENSIONS, load: () => import('./formats/table.ts') },
  { extensions: ['xml', 'newsml'], load: () => import('./formats/xml.ts') },
  { extensions: ['sgm', 'sgml'], load: () => import('./formats/reuters-sgml.ts') },
];

const EXPLANATIONS: (FileKind & { why: string })[] = [
  { extensions: ['key', 'uncontr', 'contr'], why: 'holds topics, but no single document has its name' },
  { extensions: ['doc', 'odt', 'rtf', 'pages'], why: 'cannot be read as it is. Save it as .docx or PDF' },
  { extensions: ['xls', 'ods', 'numbers'], why: 'cannot be read as it is. Save it as .xlsx or CSV' },
  { extensions: ['tar', 'tgz', '7z', 'rar', 'xz'], why: 'is an archive other than zip. Unpack it first' },
];
const REUTERS_TOPIC_LIST = /all-\w+-strings\.lc\.txt$/;
const VOCABULARY_EXTENSIONS = ['ttl', 'nt', 'n3', 'rdf', 'owl', 'skos'];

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

export function isOneDocument(name: string): boolean {
  return findFormat(name, SINGLE_FORMATS) !== undefined;
}

/** The documents in one file, in order, as its bytes arrive. */
export async function* readDocuments(file: InputFile, context: ReadContext = {}): AsyncGenerator<Document> {
  const { name } = file;
  if (REUTERS_TOPIC_LIST.test(name)) throw new VocabularyFound(name);
  const format = findFormat(name, DOCUMENT_FORMATS);
  if (format) return yield* (await load(format)).read(file, context);
  if (VOCABULARY_EXTENSIONS.includes(extensionOf(name))) throw new VocabularyFound(name);
  const why = findFormat(name, EXPLANATIONS)?.why ?? 'is not a kind of file that holds documents';
  throw new NotDocuments(`${name} ${why}.`);
}

const loaded = new Map<Format<Document>, Awaited<ReturnType<Format<Document>['load']>>>();

/** Even a repeated `import()` takes longer than reading a small file. */
async function load(format: Format<Document>): ReturnType<Format<Document>['load']> {
  const reader = loaded.get(format) ?? (await format.load());
  loaded.set(format, reader);
  return reader;
}

/** The Wikipedia pages in a file, likewise. */
export async function* readWikiPages(file: InputFile): AsyncGenerator<WikiPage> {
  yield* (await requireFormat(file.name, PAGE_FORMATS).load()).read(file, {});
}
