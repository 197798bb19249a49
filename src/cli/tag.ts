import { once } from 'node:events';
import { KeyleafError } from '../errors.ts';
import { Keyleaf, type Topic } from '../indexers/engine.ts';
import type { IndexerName } from '../indexers/registry.ts';
import { detectLanguage } from '../text/detection.ts';
import type { LanguageCode } from '../text/languages.ts';
import { assetsOnDisk } from './assets.ts';
import { type DocumentOptions, documentsIn } from './documents.ts';
import { listFiles } from './files.ts';
import { modelOption } from './model.ts';
import { clearProgress, reportFailure, showProgress } from './terminal.ts';
import { vocabularyOption } from './vocabulary.ts';

interface TagCommandOptions extends DocumentOptions {
  indexer?: IndexerName;
  model?: string;
  vocabulary?: string;
  top?: number;
}

export async function tag(inputs: string[], options: TagCommandOptions): Promise<void> {
  const { indexer, top } = options;
  const files = await listFiles(inputs);
  const model = await modelOption(options.model);
  const vocabulary = await vocabularyOption(options.vocabulary, model?.indexer ?? indexer);
  const choice = { indexer, model, vocabulary };
  const keyleaf = new Keyleaf(assetsOnDisk(options.packs));

  let done = 0;
  for await (const document of documentsIn(files, options)) {
    const { id } = document;
    const refuse = async (error: unknown): Promise<undefined> => {
      if (!(error instanceof KeyleafError)) throw error;
      reportFailure(`${id}: ${error.message}`);
      await print({ id, topics: [], error: error.message });
    };
    const lang = options.lang ?? (await detectLanguage(document).catch(refuse));
    if (lang) {
      // A fault in the model or the pack stops the command here; any later one belongs to a single document.
      await Promise.all([keyleaf.suggester(choice, lang), keyleaf.resources(lang).analyzer()]);
      const topics = await keyleaf.tag(document, { ...choice, top, lang }).catch(refuse);
      if (topics) await print({ id, lang, topics });
    }
    showProgress({ stage: 'Tagging documents', done: ++done });
  }
  clearProgress();
  if (done === 0 && !process.exitCode)
    throw new KeyleafError(`There are no documents in ${inputs.join(', ')}.`);
}

async function print(result: {
  id: string;
  lang?: LanguageCode;
  topics: Topic[];
  error?: string;
}): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, 'drain');
}
