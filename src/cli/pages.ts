import { PAGE_FORMATS, readWikiPages } from '../corpus/read.ts';
import type { WikiPage } from '../corpus/wiki-page.ts';
import type { ProgressListener } from '../progress.ts';
import { listFiles } from './files.ts';

/** The pages in dumps, page files and folders of them. Progress counts megabytes on disk. */
export async function* readPages(paths: string[], onProgress?: ProgressListener): AsyncGenerator<WikiPage> {
  const files = await listFiles(paths, PAGE_FORMATS);
  const total = Math.ceil(files.reduce((sum, { size }) => sum + size, 0) / 1e6);
  let finished = 0;
  for (const file of files) {
    for await (const page of readWikiPages(file)) {
      yield page;
      onProgress?.({
        stage: 'Reading pages (MB)',
        done: Math.ceil((finished + file.bytesRead) / 1e6),
        total,
      });
    }
    finished += file.size;
  }
}
