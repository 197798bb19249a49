import { readCollection, type SkippedFile } from '../corpus/collection.ts';
import type { Document } from '../corpus/document.ts';
import { selectSplit } from '../corpus/split.ts';
import { KeyleafError } from '../errors.ts';
import type { LanguageCode } from '../text/languages.ts';
import type { DiskFile } from './files.ts';
import { formatCount, report, reportFailure } from './terminal.ts';

const MAX_SKIPPED_NAMED = 10;

/** The options of every command that reads documents. */
export interface DocumentOptions {
  lang?: LanguageCode;
  split?: string;
  packs?: string;
  folderTopics?: boolean;
}

/** With `wholeFiles`, a file that breaks off is an error: a model of half a corpus could replace a good one. */
export async function* documentsIn(
  files: DiskFile[],
  { split, folderTopics }: DocumentOptions,
  { wholeFiles = false } = {},
): AsyncGenerator<Document> {
  let others = 0;
  const onSkipped = ({ reason, failed, partly }: SkippedFile): void => {
    if (partly && wholeFiles) throw new KeyleafError(reason);
    if (failed) reportFailure(reason);
    else if (++others <= MAX_SKIPPED_NAMED) report(`Skipped: ${reason}`);
  };
  yield* selectSplit(readCollection(files, { onSkipped, folderTopics }), split);
  if (others > MAX_SKIPPED_NAMED) {
    report(`Skipped ${formatCount(others - MAX_SKIPPED_NAMED)} more that hold no documents.`);
  }
}
