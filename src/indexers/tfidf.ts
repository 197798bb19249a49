import * as v from 'valibot';
import { type Analysis, type Span, spansWhere, WordClass } from '../text/analysis.ts';
import { lemmaAsWritten, phraseAsWritten } from '../text/display.ts';
import type { Term } from '../text/term.ts';
import { DEFAULT_TOP, type Explanation, type Indexer, type Suggestion } from './contract.ts';
import { bestIndices } from './selection.ts';
import { parseSettings } from './settings.ts';
import { IDF_VARIANTS, type TfidfSettings, TfidfSettingsSchema } from './tfidf-settings.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const schema = v.object({
  documents: count,
  documentCounts: v.array(v.tuple([v.string(), count])),
  settings: v.optional(TfidfSettingsSchema),
});
export type TfidfData = v.InferInput<typeof schema>;

interface Weighting extends TfidfSettings {
  documents: number;
  documentCount(term: Term): number;
  /** Whose documents were counted. */
  origin: string;
}

/** The thesis's §3.1: lemmas of nouns and names, ranked by TF × IDF. */
export const indexer: Indexer<TfidfData> = {
  schema,

  async train(examples, context) {
    const settings = parseSettings(TfidfSettingsSchema, context.settings);
    const documentCounts = new Map<string, number>();
    let documents = 0;
    for await (const { analysis } of examples) {
      documents++;
      for (const { key } of countTerms(analysis, settings).terms)
        documentCounts.set(key, (documentCounts.get(key) ?? 0) + 1);
    }
    return { documents, documentCounts: [...documentCounts], settings };
  },

  async load(data, resources) {
    const weighting: Weighting = data
      ? trainedWeighting(data)
      : {
          ...v.getDefaults(TfidfSettingsSchema),
          documents: (await resources.info()).documents,
          documentCount: (term) => term.documentCount,
          origin: 'Wikipedia articles',
        };
    return (analysis, top = DEFAULT_TOP) =>
      suggest(analysis, countTerms(analysis, weighting), weighting, top);
  },
};

function trainedWeighting({ documents, documentCounts, settings = {} }: TfidfData): Weighting {
  const trained = new Map(documentCounts);
  return {
    ...v.parse(TfidfSettingsSchema, settings),
    documents,
    documentCount: ({ key }) => trained.get(key) ?? 0,
    origin: 'training documents',
  };
}

interface TermCounts {
  /** In order of first use. */
  terms: Term[];
  counts: number[];
  firstTokens: number[];
  total: number;
  /** By token. Only tokens of a word class up to `lastClass` are counted. */
  termIds: Int32Array;
  lastClass: WordClass;
}

/** Each term's place in the lists being made, plus one. Shared between calls, and all zero outside them. */
let places = new Int32Array(0);

function countTerms(analysis: Analysis, { nounsOnly, lemmas }: TfidfSettings): TermCounts {
  const { analyzer, length, form, wordClass } = analysis;
  const termIds = lemmas ? analysis.term : form.map((id) => analyzer.termId(analyzer.forms[id].key));
  const lastClass = nounsOnly ? WordClass.Name : WordClass.Number;
  if (places.length < analyzer.terms.length) places = new Int32Array(2 * analyzer.terms.length);
  const found: TermCounts = { terms: [], counts: [], firstTokens: [], total: 0, termIds, lastClass };
  for (let token = 0; token < length; token++) {
    if (wordClass[token] > lastClass) continue;
    if (places[termIds[token]] === 0) {
      places[termIds[token]] = found.terms.push(analyzer.terms[termIds[token]]);
      found.counts.push(0);
      found.firstTokens.push(token);
    }
    found.counts[places[termIds[token]] - 1]++;
    found.total++;
  }
  for (const { id } of found.terms) places[id] = 0;
  return found;
}

function scoreTerms(analysis: Analysis, found: TermCounts, weighting: Weighting): number[] {
  const { terms, counts, firstTokens, total } = found;
  const idf = IDF_VARIANTS[weighting.idf].of;
  return terms.map((term, index) => {
    // A lone small letter is a variable or a list marker.
    if (term.key.length === 1 && analysis.text[analysis.start[firstTokens[index]]] === term.key) return 0;
    return (counts[index] / total) * idf(weighting.documents, weighting.documentCount(term));
  });
}

function labelAt(analysis: Analysis, token: number, { lemmas }: TfidfSettings): string {
  return lemmas ? lemmaAsWritten(analysis, token) : phraseAsWritten(analysis, token, token + 1);
}

function spansOf(analysis: Analysis, { terms, termIds, lastClass }: TermCounts, index: number): Span[] {
  const { id } = terms[index];
  return spansWhere(analysis, (token) => termIds[token] === id && analysis.wordClass[token] <= lastClass);
}

function suggest(analysis: Analysis, found: TermCounts, weighting: Weighting, top: number): Suggestion[] {
  const scores = scoreTerms(analysis, found, weighting);
  return bestIndices(scores, top, 0).map((index) => ({
    label: labelAt(analysis, found.firstTokens[index], weighting),
    score: scores[index],
    spans: () => spansOf(analysis, found, index),
    explain: () => arithmetic(factorsOf(found, index, weighting), found.total, weighting),
  }));
}

interface Factors {
  uses: number;
  documentCount: number;
  tf: number;
  idf: number;
}

function factorsOf({ terms, counts, total }: TermCounts, index: number, weighting: Weighting): Factors {
  const documentCount = weighting.documentCount(terms[index]);
  const idf = IDF_VARIANTS[weighting.idf].of(weighting.documents, documentCount);
  return { uses: counts[index], documentCount, tf: counts[index] / total, idf };
}

function arithmetic(
  { uses, documentCount, tf, idf }: Factors,
  total: number,
  weighting: Weighting,
): Explanation {
  const { documents, origin, nounsOnly } = weighting;
  const { written } = IDF_VARIANTS[weighting.idf];
  const counted = nounsOnly ? 'nouns and names' : 'words';
  return [
    {
      heading: 'The arithmetic',
      note: `It makes up ${uses} of this text's ${total} ${counted}, and is in ${documentCount} of ${documents} ${origin}.`,
      rows: [
        { label: `TF = count ÷ all ${counted}`, detail: `${uses} ÷ ${total}`, value: tf },
        { label: `IDF = ${written('N', 'df')}`, detail: written(documents, documentCount), value: idf },
        { label: 'TF × IDF', detail: `${tf.toPrecision(4)} × ${idf.toPrecision(4)}`, value: tf * idf },
      ],
    },
  ];
}

export interface TracedTerm extends Factors {
  label: string;
  score: number;
  spans: Span[];
}

export interface TfidfTrace {
  documents: number;
  tokens: number;
  /** The tokens that were counted, and how many different terms they are. */
  counted: Span[];
  distinct: number;
  /** Best first. Those that score 0 or less are listed too, though they are never suggested. */
  terms: TracedTerm[];
}

/** The steps by which a model scores a text. */
export function traceTfidf(analysis: Analysis, data: TfidfData, top: number): TfidfTrace {
  const weighting = trainedWeighting(data);
  const found = countTerms(analysis, weighting);
  const scores = scoreTerms(analysis, found, weighting);
  const terms = bestIndices(scores, top).map((index) => ({
    ...factorsOf(found, index, weighting),
    label: labelAt(analysis, found.firstTokens[index], weighting),
    score: scores[index],
    spans: spansOf(analysis, found, index),
  }));
  const counted = spansWhere(analysis, (token) => analysis.wordClass[token] <= found.lastClass);
  return { documents: data.documents, tokens: analysis.length, counted, distinct: scores.length, terms };
}
