import { probabilityOf, TREE_THRESHOLD, type TreeNode, type TreeSplit } from '../../learn/decision-tree.ts';
import type { Analysis, Span } from '../../text/analysis.ts';
import type { Explanation, ExplanationRow } from '../contract.ts';
import { isOpeningColumn, OPENING_WORDS, wordOfColumn } from './columns.ts';
import { spansOfColumns, wordAsWritten } from './evidence.ts';

/** A text's way from the root to a leaf. */
export interface Walk {
  path: TreeNode[];
  counts: Uint8Array;
  words: string[];
}

function questionOf({ column, atLeast }: TreeSplit, words: string[], analysis: Analysis): string {
  const often = atLeast > 1 ? ` at least ${atLeast} times` : '';
  const place = isOpeningColumn(column) ? `the first ${OPENING_WORDS} words` : 'the text';
  return `“${wordAsWritten(analysis, words[wordOfColumn(column)])}”${often} in ${place}?`;
}

export function explainWalk({ path, counts, words }: Walk, analysis: Analysis): Explanation {
  const rows = path.map((node, step): ExplanationRow => {
    const { split } = path[step - 1] ?? {};
    const tally = { detail: `${node.positives} of ${node.rows} have the topic`, value: probabilityOf(node) };
    if (!split) return { label: 'All training documents', ...tally };
    const isYes = counts[split.column] >= split.atLeast;
    return {
      label: `${questionOf(split, words, analysis)} ${isYes ? 'Yes' : 'No'}`,
      ...tally,
      chosen: isYes,
    };
  });
  const note =
    'Each answer narrows the training documents. The score is (documents with the topic + ½) ÷ (documents + 1) ' +
    `in the last row, and the topic is given above ${TREE_THRESHOLD}.`;
  return [{ heading: 'The path through the tree', note, bars: 'share', rows }];
}

/** Where the text has the words that the path asked about. */
export function spansOfWalk({ path, counts, words }: Walk, analysis: Analysis): Span[] {
  const columns = path.flatMap(({ split }) => (split && counts[split.column] > 0 ? [split.column] : []));
  return spansOfColumns(analysis, columns, words);
}
