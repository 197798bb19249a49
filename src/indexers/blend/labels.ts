import type { Analyzer } from '../../text/analyzer.ts';
import { Shape } from '../../text/words.ts';
import { isOpeningColumn, wordOfColumn } from '../per-topic/columns.ts';
import type { BlendTopic } from './data.ts';
import { withoutQualifier } from './extraction.ts';

export type Label = Pick<BlendTopic, 'label' | 'words' | 'parts' | 'kin'>;

const MOST_KIN = 8;

/** Numbers each label's words. One that no training text has is added to `words`, since a new text may have it. */
export function labelsOf(topics: { label: string }[], analyzers: Analyzer[], words: string[]): Label[] {
  const numbers = new Map(words.map((key, word) => [key, word]));
  const numberOf = (key: string): number => {
    if (!numbers.has(key)) numbers.set(key, words.push(key) - 1);
    return numbers.get(key) as number;
  };
  const families = new Map(
    [...new Set(analyzers)].map((analyzer) => [analyzer, wordsByStem(words, analyzer)]),
  );
  return topics.map(({ label }, topic) => {
    const analyzer = analyzers[topic];
    const { lemmas, parts } = lemmasOf(label, analyzer);
    const family =
      lemmas.length === 1 ? families.get(analyzer)?.get(analyzer.language.stem(lemmas[0])) : undefined;
    const kin = family?.filter((word) => words[word] !== lemmas[0]).slice(0, MOST_KIN) ?? [];
    return { label, words: lemmas.map(numberOf), parts: parts.map(numberOf), kin };
  });
}

function wordsByStem(words: string[], { language }: Analyzer): Map<string, number[]> {
  const families = new Map<string, number[]>();
  words.forEach((key, word) => {
    const stem = language.stem(key);
    if (!families.get(stem)?.push(word)) families.set(stem, [word]);
  });
  return families;
}

/** The lemmas of a label, and the parts of its compounds. */
function lemmasOf(label: string, analyzer: Analyzer): { lemmas: string[]; parts: string[] } {
  const analysis = analyzer.tokenize(withoutQualifier(label));
  const words = new Set<string>();
  const parts = new Set<string>();
  analysis.form.forEach((id, token) => {
    const { base, shape } = analyzer.forms[id];
    if (base.stop || shape === Shape.Number) return;
    words.add(base.key);
    for (const part of base.key.includes('-') ? base.key.split('-') : []) parts.add(part);
    for (const { key } of analyzer.partsAt(analysis, token)) parts.add(key);
  });
  return { lemmas: [...words], parts: [...parts] };
}

/** Finds the topics whose label a text has: all its words, all its parts, or one of its kin. */
export class LabelFinder {
  readonly #topics: Label[];
  readonly #byFirstWord = new Map<number, number[]>();

  constructor(topics: Label[]) {
    this.#topics = topics;
    topics.forEach(({ words, parts, kin }, topic) => {
      for (const word of new Set([...words.slice(0, 1), ...parts.slice(0, 1), ...kin])) {
        const list = this.#byFirstWord.get(word) ?? [];
        this.#byFirstWord.set(word, list);
        list.push(topic);
      }
    });
  }

  /** `counts` is by column, and `columns` lists those that are not 0. */
  find(columns: Int32Array, counts: Uint8Array): number[] {
    const found = new Set<number>();
    for (const column of columns) {
      if (isOpeningColumn(column)) continue;
      for (const topic of this.#byFirstWord.get(wordOfColumn(column)) ?? []) {
        const { words, parts, kin } = this.#topics[topic];
        if (coverage(words, counts) === 1 || coverage(parts, counts) === 1 || coverage(kin, counts) > 0)
          found.add(topic);
      }
    }
    return [...found];
  }
}

/** The share of the words that the text has, or with `offset` 1 that its opening has. */
export function coverage(words: number[], counts: Uint8Array, offset = 0): number {
  let present = 0;
  for (const word of words) if (counts[2 * word + offset] > 0) present++;
  return present / (words.length || 1);
}
