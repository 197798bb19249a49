import { KeyleafError } from '../../errors.ts';
import { type CountMatrix, CountMatrixBuilder, rowCount, withRoom } from '../../learn/sparse.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import type { Example } from '../contract.ts';
import { columnsOfWord, forEachColumn } from './columns.ts';

export interface TrainingTopic {
  /** As it was first written. */
  label: string;
  /** The documents that have it, ascending. */
  rows: Int32Array;
  /** The columns of the label's own words. */
  favoured: number[];
}

/** A corpus as numbers, shared by all topics. Words and topics are in the order of their first use. */
export interface TrainingSet {
  matrix: CountMatrix;
  /** Lemma keys, by word number. */
  words: string[];
  topics: TrainingTopic[];
}

interface TopicUses {
  label: string;
  rows: number[];
  analyzer: Analyzer;
}

/** One document cannot show which of its words made the topic. */
export const MIN_USES = 2;

export async function readTrainingSet(examples: AsyncIterable<Example>): Promise<TrainingSet> {
  const { set, learnableTopics } = await readAllTopics(examples);
  return { ...set, topics: learnableTopics };
}

/** The set has every topic here, even one that is used once. `analyzers` gives each topic's language. */
export async function readAllTopics(
  examples: AsyncIterable<Example>,
): Promise<{ set: TrainingSet; learnableTopics: TrainingTopic[]; analyzers: Analyzer[] }> {
  const builder = new CountMatrixBuilder();
  const count = (column: number): void => builder.add(column);
  const numbers = new Map<string, number>();
  const numberings = new Map<Analyzer, (termId: number) => number>();
  const uses = new Map<string, TopicUses>();
  let row = 0;
  for await (const { analysis, topics } of examples) {
    const { analyzer } = analysis;
    const wordOfTerm = numberings.get(analyzer) ?? numbering(analyzer, numbers);
    numberings.set(analyzer, wordOfTerm);
    forEachColumn(analysis, wordOfTerm, count);
    builder.endRow();
    for (const written of topics) {
      const label = written.normalize().replace(/\s+/g, ' ').trim();
      if (!label) continue;
      const topic = uses.get(label.toLowerCase()) ?? { label, rows: [], analyzer };
      uses.set(label.toLowerCase(), topic);
      if (topic.rows.at(-1) !== row) topic.rows.push(row);
    }
    row++;
  }
  const matrix = builder.finish();
  const topics = [...uses.values()].map(({ label, rows, analyzer }) => ({
    label,
    rows: Int32Array.from(rows),
    favoured: [...analyzer.analyze(label).term].flatMap((termId) => {
      const word = numbers.get(analyzer.terms[termId].key);
      return word === undefined ? [] : columnsOfWord(word);
    }),
  }));
  return {
    set: { matrix, words: [...numbers.keys()], topics },
    learnableTopics: learnable(topics, rowCount(matrix)),
    analyzers: [...uses.values()].map(({ analyzer }) => analyzer),
  };
}

/** Numbers an analyzer's lemmas as the corpus first uses them, so that what it read earlier has no effect. */
function numbering(analyzer: Analyzer, numbers: Map<string, number>): (termId: number) => number {
  // Holds the word number + 2, which leaves 0 for "not seen" and 1 for a stopword.
  let known = new Int32Array(0);
  return (termId) => {
    if (termId >= known.length) known = withRoom(known, termId + 1);
    if (known[termId] === 0) {
      const { key, stop } = analyzer.terms[termId];
      if (stop) known[termId] = 1;
      else {
        const word = numbers.get(key) ?? numbers.size;
        numbers.set(key, word);
        known[termId] = word + 2;
      }
    }
    return known[termId] - 2;
  };
}

function learnable(topics: TrainingTopic[], documents: number): TrainingTopic[] {
  if (topics.length === 0) {
    throw new KeyleafError('None of the documents has a topic. Train on documents that are labelled.');
  }
  const repeated = topics.filter(({ rows }) => rows.length >= MIN_USES);
  if (repeated.length === 0) {
    throw new KeyleafError(
      'No topic is used twice, so there is nothing to learn from. Add documents that share their topics.',
    );
  }
  const telling = repeated.filter(({ rows }) => rows.length < documents);
  if (telling.length === 0) {
    throw new KeyleafError(
      `Every document has the topic "${repeated[0].label}", and there is no other to tell it from. ` +
        'Add documents on other topics, at least two for each.',
    );
  }
  return telling;
}
