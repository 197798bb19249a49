import { KeyleafError } from '../errors.ts';
import type { ProgressListener } from '../progress.ts';
import type { Document } from './document.ts';
import { extensionOf, type InputFile, isSystemName, pathParts, readAllBytes } from './input-file.ts';
import { foldersOf, sharedDepth, withFolderTopics } from './labels/folders.ts';
import { type Key, readKeys } from './labels/key-file.ts';
import { type Labels, toLabels } from './labels/labelling.ts';
import { type LabelFiles, pairLabelFiles } from './labels/pairing.ts';
import { isTopicCodeFile, readTopicCodes, type TopicCodes } from './labels/topic-codes.ts';
import {
  DOCUMENT_FORMATS,
  findFormat,
  isOneDocument,
  NotDocuments,
  readDocuments,
  VocabularyFound,
} from './read.ts';
import type { TableLayout } from './tables/layout.ts';

const MAX_ZIP_MEGABYTES = 2000;
const MAX_UNPACKED_GIGABYTES = 10;
const MAX_ZIP_DEPTH = 3;
const TOOL_FOLDERS = new Set(['__MACOSX', '.git', '.hg', '.svn', '.obsidian', '.trash']);

export interface SkippedFile {
  name: string;
  /** A whole message, which names the file. */
  reason: string;
  /** It should have held documents. False for a picture, a vocabulary and the like. */
  failed: boolean;
  /** The documents before the fault were read. */
  partly?: boolean;
  /** The file itself, if it is one for `readVocabulary`. */
  vocabulary?: InputFile;
}

export interface CollectionOptions {
  /** Without it nobody would learn of a bad file, so the first one is thrown. */
  onSkipped?: (file: SkippedFile) => void;
  /** Counts files. The total grows when a zip is opened. */
  onProgress?: ProgressListener;
  /** Each document also gets the names of its subfolders as topics. */
  folderTopics?: boolean;
  /** By path. The layout of any other table is guessed. */
  tables?: Record<string, TableLayout>;
}

/** The files that were given, or those of one zip. Label files find their documents within it. */
interface Scope {
  /** How many zips lie around it. */
  depth: number;
  /** Shared by a zip and all the zips inside it. */
  unpacked?: { bytes: number };
  topicCodes?: TopicCodes;
  /** The zip's place in the tree of folders, where there are other documents around it. */
  around?: { folders: string[]; depth: number };
}

/** The documents in files whose names are relative paths. Ids are unique, and one bad file never stops the rest. */
export function readCollection(
  files: InputFile[],
  options: CollectionOptions = {},
): AsyncGenerator<Document> {
  return new CollectionReader(options).read(files, { depth: 0 });
}

class CollectionReader {
  readonly #options: CollectionOptions;
  readonly #timesUsed = new Map<string, number>();
  #done = 0;
  #total = 0;
  #isStopped = false;

  constructor(options: CollectionOptions) {
    this.#options = options;
  }

  async *read(all: InputFile[], outer: Scope): AsyncGenerator<Document> {
    const visible = all.length === 1 ? all : all.filter(({ name }) => !isLitter(name, outer.depth > 0));
    const scope = { ...outer, topicCodes: await this.#readTopicCodes(visible, outer.topicCodes) };
    const others = visible.filter(({ name }) => !isTopicCodeFile(name));
    const pairs = pairLabelFiles(
      others.filter(({ name }) => isOneDocument(name)),
      others,
    );
    const paired = new Set([...pairs.values()].flatMap(({ beside, elsewhere }) => [...beside, ...elsewhere]));
    const files = others.filter((file) => !paired.has(file));
    const sources = files.map(({ name }) => name).filter((name) => isZip(name) || isReadable(name));
    const { folders = [], depth = sharedDepth(sources) } = scope.around ?? {};
    this.#total += files.length;

    // The list grows by the files that looked like labels and are tables.
    for (const file of files) {
      const { name } = file;
      const place = [...folders, ...foldersOf(name).slice(depth)];
      let count = 0;
      try {
        if (isZip(name)) {
          const around = { folders: place, depth: pathParts(name).length };
          const unpacked = scope.unpacked ?? { bytes: 0 };
          yield* this.read(await openZip(file, scope.depth, unpacked), {
            ...scope,
            depth: scope.depth + 1,
            unpacked,
            around: sources.length > 1 || scope.around ? around : undefined,
          });
        } else {
          const labelFiles = pairs.get(file);
          const labels = labelFiles && (await this.#readLabels(labelFiles, files));
          const context = { topicCodes: scope.topicCodes, layout: this.#options.tables?.[name] };
          for await (const found of readDocuments(file, context)) {
            if (isOneDocument(name) && !found.text && !found.title)
              throw new NotDocuments(`${name} has no text.`);
            const document = { ...found, ...labels, id: this.#uniqueId(found.id) };
            count++;
            yield this.#options.folderTopics ? withFolderTopics(document, place) : document;
          }
          if (count === 0) throw new NotDocuments(`${name} has no documents.`);
        }
      } catch (error) {
        this.#skip(file, error, count > 0);
      }
      this.#tell(() =>
        this.#options.onProgress?.({ stage: 'Reading files', done: ++this.#done, total: this.#total }),
      );
    }
  }

  async #readTopicCodes(files: InputFile[], codes?: TopicCodes): Promise<TopicCodes | undefined> {
    for (const file of files.filter(({ name }) => isTopicCodeFile(name))) {
      try {
        codes = new Map([...(codes ?? []), ...(await readTopicCodes(file))]);
      } catch (error) {
        this.#skip(file, error);
      }
    }
    return codes;
  }

  async #readLabels({ beside, elsewhere }: LabelFiles, queue: InputFile[]): Promise<Labels> {
    const read = async (files: InputFile[]): Promise<Key[][]> => {
      const lists: Key[][] = [];
      for (const file of files) {
        try {
          const keys = await readKeys(file);
          if (keys) lists.push(keys);
          else {
            queue.push(file);
            this.#total++;
          }
        } catch (error) {
          this.#skip(file, error);
        }
      }
      return lists;
    };
    return toLabels((await read(beside))[0], await read(elsewhere));
  }

  #uniqueId(wanted: string): string {
    let id = wanted;
    let uses = this.#timesUsed.get(wanted) ?? 1;
    while (this.#timesUsed.has(id)) id = `${wanted} (${++uses})`;
    this.#timesUsed.set(id, 1).set(wanted, uses);
    return id;
  }

  #skip(file: InputFile, error: unknown, partly = false): void {
    if (this.#isStopped) throw error;
    const { name } = file;
    // The parsers of damaged files throw all kinds of errors.
    const reason =
      error instanceof KeyleafError ? error.message : `${name} cannot be read (${(error as Error).message}).`;
    const failed = !(error instanceof NotDocuments);
    const { onSkipped = failLoudly } = this.#options;
    const details = {
      ...(partly && { partly }),
      ...(error instanceof VocabularyFound && { vocabulary: file }),
    };
    this.#tell(() => onSkipped({ name, reason, failed, ...details }));
  }

  /** A listener that throws, to cancel, stops the reading; that is no fault of the zip that is open. */
  #tell(listener: () => void): void {
    this.#isStopped = true;
    listener();
    this.#isStopped = false;
  }
}

function failLoudly({ reason, failed }: SkippedFile): void {
  if (failed) throw new KeyleafError(reason);
}

function isZip(name: string): boolean {
  return extensionOf(name) === 'zip';
}

function isReadable(name: string): boolean {
  return findFormat(name, DOCUMENT_FORMATS) !== undefined;
}

/** Outside a zip, the user may have chosen a hidden folder on purpose. */
function isLitter(path: string, isInZip: boolean): boolean {
  const parts = pathParts(path);
  const inner = isInZip ? parts.slice(parts.findIndex(isZip) + 1) : parts.slice(-1);
  return inner.some(isSystemName) || parts.some((part) => TOOL_FOLDERS.has(part));
}

async function openZip(file: InputFile, depth: number, unpacked: { bytes: number }): Promise<InputFile[]> {
  const { name } = file;
  if (depth >= MAX_ZIP_DEPTH) {
    throw new KeyleafError(
      `${name} is a zip inside ${MAX_ZIP_DEPTH} others, which is too deep. Unpack them first.`,
    );
  }
  const { listZip } = await import('./zip.ts');
  const files = await listZip(await readAllBytes(file, MAX_ZIP_MEGABYTES), name);
  const bytes = files.reduce((sum, { size }) => sum + size, unpacked.bytes);
  if (bytes > MAX_UNPACKED_GIGABYTES * 1e9) {
    throw new KeyleafError(`${name} unpacks to more than ${MAX_UNPACKED_GIGABYTES} GB. Split it.`);
  }
  if (files.length === 0) throw new NotDocuments(`${name} is empty.`);
  unpacked.bytes = bytes;
  return files.sort((first, second) => (first.name < second.name ? -1 : 1));
}
