import type { Contribution } from '../../learn/linear-model.ts';
import type { Analysis, Span } from '../../text/analysis.ts';
import type { ExplanationRow } from '../contract.ts';
import { isOpeningColumn, OPENING_WORDS, wordOfColumn } from './columns.ts';
import { spansOfColumns, wordAsWritten } from './evidence.ts';

const SHOWN_WORDS = 10;
/** A word is marked in the text if it weighs at least this share of what the weightiest does. */
const MARKED_SHARE = 0.1;

interface WeighedWord {
  word: number;
  push: number;
  parts: Contribution[];
}

/** A word's two columns together, the weightiest words first, whether for the topic or against it. */
function byWord(contributions: Contribution[]): WeighedWord[] {
  const weighed = new Map<number, WeighedWord>();
  for (const part of contributions) {
    const word = wordOfColumn(part.column);
    const entry = weighed.get(word) ?? { word, push: 0, parts: [] };
    weighed.set(word, entry);
    entry.push += part.value * part.weight;
    entry.parts.push(part);
  }
  return [...weighed.values()].sort((a, b) => Math.abs(b.push) - Math.abs(a.push));
}

function arithmeticOf({ column, value, weight }: Contribution): string {
  const place = isOpeningColumn(column) ? ` in the first ${OPENING_WORDS} words` : '';
  return `${value.toFixed(2)} × ${weight.toFixed(2)}${place}`;
}

/** The rows' values add up to all the contributions. */
export function weightRows(
  contributions: Contribution[],
  words: string[],
  analysis: Analysis,
): ExplanationRow[] {
  const weighed = byWord(contributions);
  const rows = weighed.splice(0, SHOWN_WORDS).map(({ word, push, parts }) => ({
    label: wordAsWritten(analysis, words[word]),
    detail: parts.map(arithmeticOf).join(' + '),
    value: push,
  }));
  if (weighed.length === 0) return rows;
  return [...rows, { label: 'All other words', value: weighed.reduce((sum, { push }) => sum + push, 0) }];
}

/** Where the text has the words that spoke most for a topic. */
export function spansOfWeights(contributions: Contribution[], words: string[], analysis: Analysis): Span[] {
  const favouring = byWord(contributions).filter(({ push }) => push > 0);
  const marked = favouring
    .slice(0, SHOWN_WORDS)
    .filter(({ push }) => push >= MARKED_SHARE * favouring[0].push);
  return spansOfColumns(
    analysis,
    marked.flatMap(({ parts }) => parts.map(({ column }) => column)),
    words,
  );
}
