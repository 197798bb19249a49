import * as v from 'valibot';
import { type Analysis, isNounOrName, spansWhere } from '../text/analysis.ts';
import { lemmaAsWritten } from '../text/display.ts';
import type { Term } from '../text/words.ts';
import { DEFAULT_TOP, type Explanation, type Indexer, type Suggestion } from './contract.ts';
import { bestIndices } from './selection.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const schema = v.object({ documents: count, documentCounts: v.array(v.tuple([v.string(), count])) });

interface Frequencies {
  documents: number;
  documentCount(term: Term): number;
  /** Whose documents were counted. */
  origin: string;
}

/** The thesis's ln(N ÷ (1 + df)), with 1 added so that a word in every document is still ranked by its count. */
export function inverseDocumentFrequency(documents: number, documentCount: number): number {
  return Math.log(1 + documents / (1 + documentCount));
}

/** The thesis's §3.1: lemmas of nouns and names, ranked by TF × IDF. */
export const indexer: Indexer<v.InferOutput<typeof schema>> = {
  schema,

  async train(examples) {
    const documentCounts = new Map<string, number>();
    let documents = 0;
    for await (const { analysis } of examples) {
      documents++;
      for (const { key } of countNouns(analysis).terms)
        documentCounts.set(key, (documentCounts.get(key) ?? 0) + 1);
    }
    return { documents, documentCounts: [...documentCounts] };
  },

  async load(data, resources) {
    const trained = new Map(data?.documentCounts);
    const frequencies: Frequencies = data
      ? {
          documents: data.documents,
          documentCount: ({ key }) => trained.get(key) ?? 0,
          origin: 'training documents',
        }
      : {
          documents: (await resources.info()).documents,
          documentCount: (term) => term.documentCount,
          origin: 'Wikipedia articles',
        };
    return (analysis, top = DEFAULT_TOP) => suggest(analysis, frequencies, top);
  },
};

interface NounCounts {
  /** In order of first use. */
  terms: Term[];
  counts: number[];
  firstTokens: number[];
  total: number;
}

/** Each term's place in the lists being made, plus one. Shared between calls, and all zero outside them. */
let places = new Int32Array(0);

function countNouns({ analyzer, length, term, wordClass }: Analysis): NounCounts {
  if (places.length < analyzer.terms.length) places = new Int32Array(2 * analyzer.terms.length);
  const nouns: NounCounts = { terms: [], counts: [], firstTokens: [], total: 0 };
  for (let token = 0; token < length; token++) {
    if (!isNounOrName(wordClass[token])) continue;
    if (places[term[token]] === 0) {
      places[term[token]] = nouns.terms.push(analyzer.terms[term[token]]);
      nouns.counts.push(0);
      nouns.firstTokens.push(token);
    }
    nouns.counts[places[term[token]] - 1]++;
    nouns.total++;
  }
  for (const { id } of nouns.terms) places[id] = 0;
  return nouns;
}

function suggest(analysis: Analysis, frequencies: Frequencies, top: number): Suggestion[] {
  const { terms, counts, firstTokens, total } = countNouns(analysis);
  const scores = terms.map((term, index) => {
    // A lone small letter is a variable or a list marker.
    if (term.key.length === 1 && analysis.text[analysis.start[firstTokens[index]]] === term.key) return 0;
    return (
      (counts[index] / total) *
      inverseDocumentFrequency(frequencies.documents, frequencies.documentCount(term))
    );
  });
  return bestIndices(scores, top, 0).map((index) => ({
    label: lemmaAsWritten(analysis, firstTokens[index]),
    score: scores[index],
    spans: () =>
      spansWhere(
        analysis,
        (token) => analysis.term[token] === terms[index].id && isNounOrName(analysis.wordClass[token]),
      ),
    explain: () => arithmetic(counts[index], total, frequencies.documentCount(terms[index]), frequencies),
  }));
}

function arithmetic(
  uses: number,
  total: number,
  documentCount: number,
  { documents, origin }: Frequencies,
): Explanation {
  const tf = uses / total;
  const idf = inverseDocumentFrequency(documents, documentCount);
  return [
    {
      heading: 'The arithmetic',
      note: `It makes up ${uses} of this text's ${total} nouns and names, and is in ${documentCount} of ${documents} ${origin}.`,
      rows: [
        { label: 'TF = count ÷ all nouns and names', detail: `${uses} ÷ ${total}`, value: tf },
        {
          label: 'IDF = ln(1 + N ÷ (1 + df))',
          detail: `ln(1 + ${documents} ÷ (1 + ${documentCount}))`,
          value: idf,
        },
        { label: 'TF × IDF', detail: `${tf.toPrecision(4)} × ${idf.toPrecision(4)}`, value: tf * idf },
      ],
    },
  ];
}
