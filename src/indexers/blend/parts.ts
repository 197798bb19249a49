import { columnRarities, sketchRow } from '../../learn/neighbours.ts';
import { type CountMatrix, rowCount, selectRows, sparseRow } from '../../learn/sparse.ts';
import type { TrainingContext } from '../contract.ts';
import { fitLinear } from '../per-topic/linear.ts';
import { MIN_USES, type TrainingSet } from '../per-topic/training-set.ts';
import { fitTrees } from '../per-topic/tree-training.ts';
import type { Parts } from './data.ts';
import { type Label, LabelFinder } from './labels.ts';

const SKETCH_COLUMNS = 50;
const MOST_NEIGHBOURS = 20_000;

/** A training set with what every fold needs of each document. */
export interface BlendSet extends TrainingSet {
  labels: Label[];
  /** By row: its topics, and the topics whose labels it has. */
  topicsOfRow: number[][];
  matchesOfRow: number[][];
}

export function blendSetOf(set: TrainingSet, labels: Label[]): BlendSet {
  const topicsOfRow = Array.from({ length: rowCount(set.matrix) }, (): number[] => []);
  set.topics.forEach(({ rows }, topic) => {
    for (const row of rows) topicsOfRow[row].push(topic);
  });
  const finder = new LabelFinder(labels);
  const dense = new Uint8Array(2 * set.words.length);
  const matchesOfRow = topicsOfRow.map((_, row) => {
    const { columns } = sparseRow(set.matrix, row);
    for (const column of columns) dense[column] = 1;
    const matches = finder.find(columns, dense);
    for (const column of columns) dense[column] = 0;
    return matches;
  });
  return { ...set, labels, topicsOfRow, matchesOfRow };
}

/** Fits every part to the given rows, and to nothing of the others. */
export async function fitParts(set: BlendSet, rows: number[], context: TrainingContext): Promise<Parts> {
  const matrix = rows.length === rowCount(set.matrix) ? set.matrix : selectRows(set.matrix, rows);
  const topics = set.labels.map((label) => ({ ...label, uses: 0, matched: 0, matchedRightly: 0 }));
  const rowsOfTopic = topics.map((): number[] => []);
  rows.forEach((row, place) => {
    for (const topic of set.topicsOfRow[row]) topics[topic].uses = rowsOfTopic[topic].push(place);
    for (const topic of set.matchesOfRow[row]) {
      topics[topic].matched++;
      if (rowsOfTopic[topic].at(-1) === place) topics[topic].matchedRightly++;
    }
  });
  const learned = [...topics.keys()].filter(
    (topic) => topics[topic].uses >= MIN_USES && topics[topic].uses < rows.length,
  );
  const learnedSet = {
    matrix,
    topics: learned.map((topic) => ({ ...set.topics[topic], rows: Int32Array.from(rowsOfTopic[topic]) })),
  };
  const rarities = columnRarities(matrix);
  return {
    documents: rows.length,
    topics,
    learned,
    svm: await fitLinear('svm', learnedSet, context),
    trees: await fitTrees(learnedSet, context),
    rarities: [...rarities],
    neighbours: neighboursOf(
      matrix,
      rows.map((row) => set.topicsOfRow[row]),
      rarities,
    ),
  };
}

function neighboursOf(
  matrix: CountMatrix,
  topicsOfRow: number[][],
  rarities: Uint8Array,
): Parts['neighbours'] {
  const step = Math.ceil(topicsOfRow.length / MOST_NEIGHBOURS);
  return topicsOfRow.flatMap((topics, row) => {
    if (row % step !== 0) return [];
    const { columns, counts } = sparseRow(matrix, row);
    return { sketch: sketchRow(columns, counts, rarities, SKETCH_COLUMNS), topics };
  });
}
