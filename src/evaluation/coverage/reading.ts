import type { Corpus, Document } from '../../corpus/document.ts';
import { KeyleafError } from '../../errors.ts';
import { DEFAULT_TOP } from '../../indexers/contract.ts';
import type { IndexerChoice, Keyleaf } from '../../indexers/engine.ts';
import { DEFAULT_INDEXER } from '../../indexers/registry.ts';
import { seededRandom, shuffle } from '../../learn/random.ts';
import type { CountMatrix } from '../../learn/sparse.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import { isReadable } from '../experiment.ts';
import { createJudge } from '../results.ts';
import { type Ballot, bestWords } from './equations.ts';
import type { CoverageOptions, CoverageSettings } from './types.ts';
import { WordTable } from './words.ts';

const SHORTEST_CURVE = 30;

/** What one method said of every document. */
interface Method {
  name: string;
  isYardstick: boolean;
  ballots: Ballot[];
  recallCurve?: number[];
}

export interface Reading {
  table: WordTable;
  counts: CountMatrix;
  titles: string[];
  methods: Method[];
  curveLength: number;
  answered: number;
  unreadable: number;
  /** Of the commonest language. */
  analyzer: Analyzer;
}

type ReadingOptions = CoverageOptions & Pick<CoverageSettings, 'k' | 'answers' | 'seed'>;

export function curveLengthFor(k: number): number {
  return Math.max(k, SHORTEST_CURVE);
}

function methodName({ indexer, model, vocabulary }: IndexerChoice): string {
  return model ? `${model.indexer}:trained` : (indexer ?? (vocabulary ? 'thesaurus' : DEFAULT_INDEXER));
}

/** Analyses each document once, for its words, every method's topics and their recall. */
export async function readForCoverage(
  keyleaf: Keyleaf,
  corpus: Corpus,
  options: ReadingOptions,
): Promise<Reading> {
  const { indexers, k, answers, seed, lang, onProgress } = options;
  const { documents, unreadable } = await readableDocuments(corpus, options);
  const choices = new Map(indexers.map((choice) => [methodName(choice), choice]));
  const curveLength = curveLengthFor(k);
  const table = new WordTable();
  const judge = createJudge(documents, 'stemmed');
  const methods = [...choices.keys(), 'frequent words', 'random words'].map((name) => ({
    name,
    isYardstick: !choices.has(name),
    ballots: [] as Ballot[],
    recallSums: new Float64Array(curveLength),
  }));
  const labelBallots: Ballot[] = [];
  const languages = new Map<Analyzer, number>();
  let answered = 0;

  for (const [place, document] of documents.entries()) {
    const analysis = await keyleaf.analyze(textOf(document, options), lang);
    const { analyzer } = analysis;
    const { code } = analyzer.language;
    languages.set(analyzer, (languages.get(analyzer) ?? 0) + 1);
    const wordsOf = (label: string): string[] => table.wordsOf(label, analyzer);
    const uses = table.addDocument(analysis);
    const rankings: { label: string; uri?: string }[][] = [];
    for (const choice of choices.values()) {
      rankings.push((await keyleaf.suggester(choice, code))(analysis, curveLength));
    }
    const drawn = shuffle([...uses.keys()], seededRandom(seed, place)).slice(0, curveLength);
    for (const words of [bestWords(uses, curveLength), drawn]) {
      rankings.push(words.map((word) => ({ label: table.spelling(word) })));
    }

    const answer = answers === 'titles' ? wordsOf(document.title) : document.topics;
    if (answer.length > 0) answered++;
    rankings.forEach((ranked, index) => {
      const { ballots, recallSums } = methods[index];
      ballots.push(ranked.slice(0, DEFAULT_TOP).map(({ label }) => wordsOf(label)));
      if (answer.length === 0) return;
      if (answers === 'titles')
        addRecall(
          recallSums,
          ranked.flatMap(({ label }) => wordsOf(label)),
          answer,
        );
      else {
        const judged = judge(document, { ranked, given: ranked.length, lang: code });
        const [suggested, gold] = [judged.ranked, judged.gold].map((topics) => topics.map(({ key }) => key));
        addRecall(recallSums, suggested, gold);
      }
    });
    // Labels have no order, so all their words share the first rank.
    labelBallots.push([document.topics.flatMap((topic) => wordsOf(document.topicLabels?.[topic] ?? topic))]);
    onProgress?.({ stage: 'Tagging documents', done: place + 1, total: documents.length });
  }
  if (answers === 'titles' && answered === 0) {
    throw new KeyleafError('None of the documents has a title, so titles cannot stand in for labels.');
  }

  const finished: Method[] = methods.map(({ recallSums, ...method }) => ({
    ...method,
    recallCurve: answered > 0 ? Array.from(recallSums, (sum) => sum / answered) : undefined,
  }));
  if (documents.some(({ topics }) => topics.length > 0)) {
    finished.push({ name: 'labels', isYardstick: true, ballots: labelBallots });
  }
  const [[analyzer]] = [...languages].sort((a, b) => b[1] - a[1]);
  const titles = documents.map(({ title, id }) => title || id);
  const counts = table.counts.finish();
  return { table, counts, titles, methods: finished, curveLength, answered, unreadable, analyzer };
}

function textOf(document: Document, { answers }: ReadingOptions): Document {
  return answers === 'titles' ? { ...document, title: '' } : document;
}

async function readableDocuments(
  corpus: Corpus,
  options: ReadingOptions,
): Promise<{ documents: Document[]; unreadable: number }> {
  const documents: Document[] = [];
  let unreadable = 0;
  for await (const document of corpus) {
    if (options.lang || (await isReadable(textOf(document, options)))) documents.push(document);
    else unreadable++;
    options.onProgress?.({ stage: 'Reading documents', done: documents.length + unreadable });
  }
  if (documents.length > 0) return { documents, unreadable };
  throw new KeyleafError(
    unreadable > 0
      ? 'The documents are all in a language that Keyleaf cannot read.'
      : 'There are no documents.',
  );
}

/** Adds one document's recall at every k, in one pass. */
function addRecall(sums: Float64Array, suggested: string[], gold: string[]): void {
  const wanted = new Set(gold);
  const distinct = [...new Set(suggested)];
  let hits = 0;
  for (let place = 0; place < sums.length; place++) {
    if (wanted.has(distinct[place])) hits++;
    sums[place] += hits / wanted.size;
  }
}
