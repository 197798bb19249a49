import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { ANSWER_SETS, COVERAGE_LIMIT, IDF_SCOPES } from '../evaluation/coverage/types.ts';
import type { Contestant } from '../evaluation/experiment.ts';
import { MATCHINGS } from '../evaluation/matching.ts';
import { UNTRAINED_SUFFIX } from '../evaluation/table.ts';
import { DEFAULT_INDEXER, INDEXER_NAMES } from '../indexers/registry.ts';
import { CLUSTER_METHODS } from '../learn/clustering.ts';
import { LANGUAGE_CODES } from '../text/languages.ts';

const coverageSize = wholeNumber(1, COVERAGE_LIMIT);
const INPUT_HELP = 'files, folders or zips of documents, or - for text on standard input';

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

  documentCommand(program, 'evaluate')
    .description('train and score indexers on labelled documents')
    .requiredOption(
      '--indexer <names>',
      `any of ${INDEXER_NAMES.join(',')}; NAME${UNTRAINED_SUFFIX} skips training`,
      contestants,
    )
    .addOption(
      new Option('--test-split <name>', 'train on the split "train" and score this one').conflicts([
        'testShare',
        'folds',
      ]),
    )
    .addOption(
      new Option('--test-share <share>', 'score this random share, such as 0.1, and train on the rest')
        .argParser(Number)
        .conflicts('folds'),
    )
    .option('--folds <n>', 'cross-validate with so many folds; "all" leaves one document out', (text) =>
      text === 'all' ? text : wholeNumber(2)(text),
    )
    .option('--seed <n>', 'the same seed gives the same split and models', wholeNumber(0, 2 ** 32 - 1))
    .option('--top <k>', 'the k of F1@k, nDCG and consistency (default: 10)', wholeNumber(1))
    .addOption(
      new Option('--matching <kind>', 'when two topics are the same (default: stemmed)').choices(MATCHINGS),
    )
    .option('--min-uses <n>', 'drop the topics that fewer documents have', wholeNumber(1))
    .option('--max-training <n>', 'train on a sample of so many documents', wholeNumber(1))
    .option('--reachable', "also measure the share of gold topics among each indexer's candidates")
    .option('--json', 'print JSON in place of the table')
    .addOption(new Option('--per-document', "print JSON with each document's topics").implies({ json: true }))
    .action(async (inputs, options) => (await import('./evaluate.ts')).evaluate(inputs, options));

  documentCommand(program, 'coverage')
    .description('measure topic coverage, which needs no labels')
    .requiredOption('--indexer <names>', 'indexers that work untrained, such as phrases,tfidf', contestants)
    .option('--model <file>', 'a trained model, to measure for its indexer')
    .option('--topics <numbers>', 'how many clusters to make (default: 7,10,13)', (list) =>
      list.split(',').map((entry) => coverageSize(entry.trim())),
    )
    .addOption(
      new Option('--clustering <method>', 'how to cluster (default: k-means)').choices(CLUSTER_METHODS),
    )
    .option(
      '--topic-keywords <j>',
      "how many of a topic's words are to be covered (default: 10)",
      coverageSize,
    )
    .option('--top <k>', "how many of an indexer's words may cover them (default: 10)", coverageSize)
    .addOption(
      new Option('--idf <scope>', 'whose documents DF counts (default: cluster)').choices(IDF_SCOPES),
    )
    .addOption(
      new Option(
        '--preset <keywords>',
        "one topic's keywords, in place of clustering; repeat it for each topic",
      )
        .argParser((line, earlier: string[] = []) => [...earlier, line])
        .conflicts(['topics', 'clustering', 'topicKeywords', 'idf']),
    )
    .addOption(
      new Option('--answers <kind>', 'what recall is measured against (default: labels)').choices(
        ANSWER_SETS,
      ),
    )
    .option('--seed <n>', 'the same seed gives the same clusters', wholeNumber(0, 2 ** 32 - 1))
    .option('--json', 'print JSON, with the clusters and curves, in place of the table')
    .action(async (inputs, options) => (await import('./coverage.ts')).coverage(inputs, options));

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

  program
    .command('site')
    .description('write a copy of the page, for a static host, with your own language packs')
    .argument('<packs...>', 'folders that "keyleaf pack" wrote, one for a language')
    .requiredOption('--out <dir>', 'a new or empty folder')
    .action(async (folders, options) => (await import('./site.ts')).site(folders, options));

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
    .addOption(languageOption("the language of all documents (default: each one's own)"))
    .option('--vocabulary <file>', 'the concepts for thesaurus: SKOS, TSV, CSV, or one term a line')
    .option('--folder-topics', "add the names of each document's subfolders to its topics")
    .option('--split <name>', 'keep only the documents whose "split" field has this value')
    .option('--packs <dir>', 'use the language pack that "keyleaf pack" wrote there, for its language');
}

function indexerOption(description: string): Option {
  return new Option('--indexer <name>', description).choices(INDEXER_NAMES);
}

function contestants(list: string, earlier: Contestant[] = []): Contestant[] {
  const added = list.split(',').map((entry) => {
    const name = entry.trim();
    const indexer = INDEXER_NAMES.find((known) => name === known || name === known + UNTRAINED_SUFFIX);
    if (indexer) return { indexer, untrained: name !== indexer };
    throw new InvalidArgumentError(
      `There is no indexer "${name}". Choose from: ${INDEXER_NAMES.join(', ')}.`,
    );
  });
  return [...earlier, ...added];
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
