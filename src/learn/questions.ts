import type { TreeNode } from './decision-tree.ts';
import { type CountMatrix, MAX_COUNT, rowCount, type SparsePattern, transpose } from './sparse.ts';

/** The yes-or-no questions that a tree may ask of a count matrix. They are worked out once, for all trees. */
export interface Questions {
  /** Question q asks: is the count in `column[q]` at least `atLeast[q]`? */
  column: Int32Array;
  atLeast: Uint8Array;
  /** The questions to which each row says yes. */
  byRow: SparsePattern;
  /** The rows that say yes to each question. */
  byQuestion: SparsePattern;
  /** n ln n, for every number of rows. */
  nLogN: Float64Array;
}

const STEPS = [1, 2, 3, 5, 8, 16];
const STEPS_REACHED = Uint8Array.from(
  { length: MAX_COUNT + 1 },
  (_, count) => STEPS.filter((step) => step <= count).length,
);

/** Leaves out the questions to which fewer than `minRows` rows say yes. */
export function questionsOf(matrix: CountMatrix, minRows: number): Questions {
  const { width, columns, counts } = matrix;
  const height = rowCount(matrix);
  const stepCount = STEPS.length;
  const yeses = new Int32Array(width * stepCount);
  for (let at = 0; at < columns.length; at++)
    yeses[columns[at] * stepCount + STEPS_REACHED[counts[at]] - 1]++;

  const column: number[] = [];
  const atLeast: number[] = [];
  const firstQuestion = new Int32Array(width + 1);
  let size = 0;
  for (let index = 0; index < width; index++) {
    const first = index * stepCount;
    for (let step = stepCount - 1; step > 0; step--) yeses[first + step - 1] += yeses[first + step];
    for (let step = 0; step < stepCount && yeses[first + step] >= minRows; step++) {
      column.push(index);
      atLeast.push(STEPS[step]);
      size += yeses[first + step];
    }
    firstQuestion[index + 1] = column.length;
  }

  const byRow = answer(matrix, firstQuestion, size);
  return {
    column: Int32Array.from(column),
    atLeast: Uint8Array.from(atLeast),
    byRow,
    byQuestion: transpose(byRow),
    nLogN: Float64Array.from({ length: height + 1 }, (_, n) => n && n * Math.log(n)),
  };
}

/** The entropy of `rows` labels, times `rows`, in nats. */
export function entropy(nLogN: Float64Array, rows: number, positives: number): number {
  return nLogN[rows] - nLogN[positives] - nLogN[rows - positives];
}

/** What a question tells about a node's labels, when `yeses` of its rows say yes and `hits` of those are positive. */
export function informationGain(nLogN: Float64Array, node: TreeNode, yeses: number, hits: number): number {
  const { rows, positives } = node;
  return (
    entropy(nLogN, rows, positives) -
    entropy(nLogN, yeses, hits) -
    entropy(nLogN, rows - yeses, positives - hits)
  );
}

function answer(matrix: CountMatrix, firstQuestion: Int32Array, size: number): SparsePattern {
  const { width, rowStarts, columns, counts } = matrix;
  const starts = new Int32Array(rowStarts.length);
  const questions = new Int32Array(size);
  let filled = 0;
  for (let row = 1, at = 0; row < rowStarts.length; row++) {
    for (const rowEnd = rowStarts[row]; at < rowEnd; at++) {
      const first = firstQuestion[columns[at]];
      const end = Math.min(first + STEPS_REACHED[counts[at]], firstQuestion[columns[at] + 1]);
      for (let question = first; question < end; question++) questions[filled++] = question;
    }
    starts[row] = filled;
  }
  return { width: firstQuestion[width], rowStarts: starts, columns: questions };
}
