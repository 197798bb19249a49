import type { Document } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import { Keyleaf } from '../indexers/engine.ts';
import { encodeModel } from '../indexers/model.ts';
import type { IndexerName } from '../indexers/registry.ts';
import { detectLanguage } from '../text/detection.ts';
import { assetsOnDisk } from './assets.ts';
import { type DocumentOptions, documentsIn } from './documents.ts';
import { listFiles } from './files.ts';
import { formatCount, report, showProgress } from './terminal.ts';
import { inThreads } from './threads.ts';
import { vocabularyOption } from './vocabulary.ts';
import { prepareOutput, writeAtomically } from './whole-files.ts';

interface TrainCommandOptions extends DocumentOptions {
  indexer: IndexerName;
  out: string;
  vocabulary?: string;
  seed?: number;
}

export async function train(inputs: string[], options: TrainCommandOptions): Promise<void> {
  const { indexer, out, lang, seed } = options;
  const files = await listFiles(inputs);
  prepareOutput(out, options.vocabulary ? [...files, { name: options.vocabulary }] : files);
  const vocabulary = await vocabularyOption(options.vocabulary, indexer);

  let used = 0;
  async function* readable(): AsyncGenerator<Document> {
    for await (const document of documentsIn(files, options, { wholeFiles: true })) {
      try {
        if (!lang) await detectLanguage(document);
      } catch (error) {
        if (!(error instanceof KeyleafError)) throw error;
        report(`Left out ${document.id}: ${error.message}`);
        continue;
      }
      used++;
      yield document;
    }
  }

  const keyleaf = new Keyleaf(assetsOnDisk(options.packs), inThreads);
  const model = await keyleaf.train(readable(), {
    indexer,
    lang,
    seed,
    vocabulary,
    onProgress: showProgress,
  });
  writeAtomically([{ path: out, bytes: await encodeModel(model) }]);
  report(`Trained ${indexer} on ${formatCount(used)} document${used === 1 ? '' : 's'} and wrote ${out}`);
}
