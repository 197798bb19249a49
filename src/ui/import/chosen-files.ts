import { extensionOf, isSystemName } from '../../corpus/input-file.ts';
import { TABLE_EXTENSIONS } from '../../corpus/tables/layout.ts';
import type { ChosenFile } from '../../workers/chosen-file.ts';

export function pickedFiles(files: Iterable<File>): ChosenFile[] {
  return inOrder(Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file })));
}

/** Walks dropped folders. Call it during the event: the browser empties `transfer` afterwards. */
export async function droppedFiles(
  transfer: DataTransfer,
  onFound: (count: number) => void,
  signal: AbortSignal,
): Promise<ChosenFile[]> {
  const found: ChosenFile[] = [];
  async function walk(entry: FileSystemEntry): Promise<void> {
    signal.throwIfAborted();
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      )
        // A broken link or a locked file is then reported like any other that cannot be read.
        .catch(() => new File([], entry.name));
      return onFound(found.push({ path: entry.fullPath.slice(1), file }));
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Each call gives only the next hundred or so.
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) await Promise.all(batch.map(walk));
  }
  await Promise.all(
    Array.from(transfer.items, (item) => {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) return walk(entry);
      const file = item.getAsFile();
      return file && found.push({ path: file.name, file });
    }),
  );
  return inOrder(found);
}

/** Browsers list a folder in any order. */
function inOrder(files: ChosenFile[]): ChosenFile[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return files.sort((a, b) => compare(a.path, b.path));
}

/** Beside `x.txt`, a file `x.tsv` holds that document's topics and is no table. */
export function tablesAmong(files: ChosenFile[]): ChosenFile[] {
  const paths = new Set(files.map(({ path }) => path.toLowerCase()));
  const holdsTopics = (path: string): boolean =>
    /\.tsv$/i.test(path) && paths.has(`${path.toLowerCase().slice(0, -3)}txt`);
  return files.filter(
    ({ path, file }) =>
      TABLE_EXTENSIONS.includes(extensionOf(path)) && !holdsTopics(path) && !isSystemName(file.name),
  );
}
