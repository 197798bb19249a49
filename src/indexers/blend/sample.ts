import type { Random } from '../../learn/random.ts';
import type { Analyzer } from '../../text/analyzer.ts';
import type { Example } from '../contract.ts';
import { type LanguageResources, remember } from '../resources.ts';
import { type Extract, loadExtractor, topicKeyOf } from './extraction.ts';

/** The combiner has few features, and learns nothing more from more documents than this. */
const MOST_SAMPLED = 8000;

export interface SampledDocument {
  row: number;
  analyzer: Analyzer;
  textSize: number;
  extracts: Extract[];
  goldKeys: Set<number>;
}

/** Passes the examples on, and keeps in `sample` the extractors' topics for an even share of them. */
export async function* sampling(
  examples: AsyncIterable<Example>,
  sample: SampledDocument[],
  random: Random,
): AsyncGenerator<Example> {
  const extractors = new Map<LanguageResources, ReturnType<typeof loadExtractor>>();
  let row = 0;
  for await (const example of examples) {
    const { analysis, topics, resources } = example;
    const { analyzer } = analysis;
    const place = row < MOST_SAMPLED ? row : Math.floor(random() * (row + 1));
    if (place < MOST_SAMPLED) {
      const extract = await remember(extractors, resources, () => loadExtractor(resources));
      sample[place] = {
        row,
        analyzer,
        textSize: analysis.length,
        extracts: extract(analysis).map(({ key, phrases, wikipedia }) => ({ key, phrases, wikipedia })),
        goldKeys: new Set(topics.map((topic) => topicKeyOf(topic, analyzer))),
      };
    }
    row++;
    yield example;
  }
}
