import type { Analysis } from '../../text/analysis.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import type { Suggestion } from '../contract.ts';
import { indexer as phrases } from '../phrases/indexer.ts';
import type { LanguageResources } from '../resources.ts';
import { indexer as wikipedia } from '../wikipedia/indexer.ts';

/** Where both find a topic, the first names it. */
export const EXTRACTORS = ['wikipedia', 'phrases'] as const;
const EXTRACTED = 20;

/** What the two extractors make of one topic. */
export interface Extract {
  key: number;
  phrases: number;
  wikipedia: number;
  /** Absent in training, which keeps no text. */
  suggestion?: Suggestion;
}

export function withoutQualifier(label: string): string {
  return label.replace(/\s*\([^()]*\)$/, '') || label;
}

/** Training topics and extracted ones are the same topic when their lemmas are. */
export function topicKeyOf(label: string, analyzer: Analyzer): number {
  return analyzer.phraseKey(withoutQualifier(label)).toNumber();
}

export async function loadExtractor(
  resources: LanguageResources,
): Promise<(analysis: Analysis) => Extract[]> {
  const suggesters = {
    phrases: await phrases.load(undefined, resources),
    wikipedia: await wikipedia.load(undefined, resources),
  };
  return (analysis) => {
    const extracts = new Map<number, Extract>();
    for (const name of EXTRACTORS) {
      for (const suggestion of suggesters[name](analysis, EXTRACTED)) {
        const key = topicKeyOf(suggestion.label, analysis.analyzer);
        const extract = extracts.get(key) ?? { key, phrases: 0, wikipedia: 0, suggestion };
        extract[name] ||= suggestion.score;
        extracts.set(key, extract);
      }
    }
    return [...extracts.values()];
  };
}

export function topicsByKeyOf(topics: { label: string }[], analyzer: Analyzer): Map<number, number[]> {
  const byKey = new Map<number, number[]>();
  topics.forEach(({ label }, topic) => {
    const key = topicKeyOf(label, analyzer);
    byKey.set(key, [...(byKey.get(key) ?? []), topic]);
  });
  return byKey;
}
