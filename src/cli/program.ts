import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_INDEXER, INDEXER_NAMES } from '../indexers/registry.ts';
import { LANGUAGE_CODES } from '../text/languages.ts';

const INPUT_HELP = 'files or folders of documents, or - for text on standard input';

/** Each command's code is loaded only when it runs, so that the program starts quickly. */
export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program: Command = new Command('keyleaf')
    .description('Finds the topics of texts. Without a command, serves the Keyleaf page on this computer.')
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions();

  documentCommand(program, 'tag')
    .description('print one JSON line of topics for each document')
    .addOption(indexerOption(`how to find topics (default: ${DEFAULT_INDEXER})`))
    .option('--model <file>', 'a model that "keyleaf train" or the page saved')
    .option('--top <n>', 'the most topics for a document', wholeNumber(1))
    .action(async (inputs, options) => (await import('./tag.ts')).tag(inputs, options));

  documentCommand(program, 'train')
    .description('learn a model from documents')
    .addOption(indexerOption('the indexer to train').makeOptionMandatory())
    .requiredOption('--out <file>', 'where to write the model')
    .option('--seed <n>', 'the same documents and seed give the same model', wholeNumber(0, 2 ** 32 - 1))
    .action(async (inputs, options) => (await import('./train.ts')).train(inputs, options));

  program
    .command('pack')
    .description('build a language pack from Wikipedia')
    .argument('<pages...>', 'MediaWiki dumps, page files, folders of them, or - for XML on standard input')
    .addOption(languageOption('the language of the pages').makeOptionMandatory())
    .requiredOption('--out <dir>', "where to write the pack's files")
    .option('--max-anchors <n>', 'the most link phrases to keep', wholeNumber(1))
    .option('--source <text>', "what the pack was built from, shown to its users (default: the files' names)")
    .option('--scratch <dir>', "where to keep temporary data (default: the system's temporary folder)")
    .action(async (paths, options) => (await import('./pack.ts')).pack(paths, options));

  return program
    .option('--port <n>', 'the port to serve the page on; 0 takes any free one', wholeNumber(0, 65_535))
    .allowExcessArguments()
    .action(async ({ port }) => {
      const [unknown] = program.args;
      if (unknown) program.error(`error: unknown command '${unknown}'. "keyleaf --help" lists the commands.`);
      await (await import('./serve.ts')).serve(port);
    });
}

function documentCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument('<input...>', INPUT_HELP)
    .addOption(languageOption('the language of the documents'))
    .option('--split <name>', 'keep only the documents whose "split" field has this value')
    .option('--packs <dir>', 'use the language pack that "keyleaf pack" wrote there');
}

function indexerOption(description: string): Option {
  return new Option('--indexer <name>', description).choices(INDEXER_NAMES);
}

function languageOption(description: string): Option {
  return new Option('--lang <code>', description).choices(LANGUAGE_CODES);
}

function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= (most ?? Number.MAX_SAFE_INTEGER)) return value;
    const range = most === undefined ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}
