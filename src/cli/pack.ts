import { basename, join } from 'node:path';
import { PAGE_FORMATS } from '../corpus/read.ts';
import type { WikiPage } from '../corpus/wiki-page.ts';
import type { LanguageCode } from '../text/languages.ts';
import { buildPack } from '../wikipedia/build/build-pack.ts';
import { PART_NAMES, type PartName, partPath } from '../wikipedia/pack-format.ts';
import { listFiles } from './files.ts';
import { readPages } from './pages.ts';
import { FolderScratch } from './scratch.ts';
import { formatCount, report, showProgress } from './terminal.ts';
import { prepareOutput, writeAtomically } from './whole-files.ts';

interface PackCommandOptions {
  lang: LanguageCode;
  out: string;
  maxAnchors?: number;
  source?: string;
  scratch?: string;
}

export async function pack(paths: string[], options: PackCommandOptions): Promise<void> {
  const { lang, out, maxAnchors } = options;
  const files = await listFiles(paths, PAGE_FORMATS, (path) =>
    report(`Skipped: ${path} is not a dump or page file.`),
  );
  const pathOf = (name: PartName): string => join(out, basename(partPath(lang, name)));
  for (const name of PART_NAMES) prepareOutput(pathOf(name), files);

  // While pages are read, only the reader knows how much is left.
  let isReading = true;
  async function* pages(): AsyncGenerator<WikiPage> {
    yield* readPages(paths, showProgress);
    isReading = false;
  }

  const { info, parts } = await buildPack(pages(), {
    lang,
    maxAnchors,
    scratch: new FolderScratch(options.scratch),
    source: options.source ?? files.map(({ name }) => basename(name)).join(', '),
    onProgress: (progress) => {
      if (!isReading) showProgress(progress);
    },
  });
  writeAtomically(PART_NAMES.map((name) => ({ path: pathOf(name), bytes: parts[name] })));

  const megabytes = PART_NAMES.reduce((sum, name) => sum + parts[name].length, 0) / 1e6;
  const counts = (['documents', 'words', 'anchors', 'concepts'] as const).map(
    (name) => `${formatCount(info[name])} ${name}`,
  );
  report(`Wrote ${out} (${megabytes.toFixed(1)} MB): ${counts.join(', ')}`);
}
