import * as v from 'valibot';
import { KeyleafError } from '../../errors.ts';
import type { LanguageCode } from '../../text/languages.ts';
import { VocabularySchema } from '../../vocabulary/vocabulary.ts';
import { DEFAULT_TOP, type Indexer } from '../contract.ts';
import { decodeGzippedJson } from '../model.ts';
import { type LanguageResources, remember } from '../resources.ts';
import type { CandidateFinder, CandidateSource } from './candidates.ts';
import { Ranker, type RankerData, RankerDataSchema } from './ranker.ts';
import { RowLayout } from './rows.ts';
import { type LabelledRows, labelRows } from './training-set.ts';

/** A ranker for each language that training saw. Any other language gets its bundled one. */
const schema = v.object({
  rankers: v.record(v.string(), RankerDataSchema),
  vocabulary: v.optional(VocabularySchema),
});
export type RankingData = v.InferOutput<typeof schema>;

export function rankerPath(lang: LanguageCode, source: CandidateSource): string {
  return `rankers/${lang}/${source.name}.ranker`;
}

export function loadBundled(resources: LanguageResources, source: CandidateSource): Promise<RankerData> {
  return resources.asset(rankerPath(resources.lang, source), (bytes) =>
    decodeGzippedJson(bytes, RankerDataSchema, 'The bundled ranker'),
  );
}

/** Maui's two stages: candidates from a source, then boosted trees over their features. */
export function rankingIndexer(source: CandidateSource): Indexer<RankingData> {
  const layout = new RowLayout(source);
  return {
    schema,

    async train(examples, context) {
      const finders = new Map<LanguageResources, Promise<CandidateFinder>>();
      const groups = new Map<LanguageResources, LabelledRows[]>();
      for await (const example of examples) {
        const { resources } = example;
        const find = await remember(finders, resources, () => source.load(resources, context.vocabulary));
        const rows = labelRows(example, find, layout);
        if (!rows.labels.some(Boolean)) continue;
        const group = groups.get(resources) ?? [];
        groups.set(resources, group);
        group.push(rows);
      }
      if (groups.size === 0) {
        throw new KeyleafError(
          'None of the topics occurs in the texts, and this indexer can only pick topics that do. Check the labels, or train an indexer that assigns topics, such as trees.',
        );
      }
      const { adaptRanker } = await import('./adaptation.ts');
      const rankers: RankingData['rankers'] = {};
      for (const [resources, documents] of groups) {
        rankers[resources.lang] = adaptRanker(
          await loadBundled(resources, source),
          documents,
          layout,
          context,
        );
      }
      return source.keepsVocabulary ? { rankers, vocabulary: context.vocabulary } : { rankers };
    },

    async load(data, resources, vocabulary) {
      const [find, rankerData] = await Promise.all([
        source.load(resources, vocabulary ?? data?.vocabulary),
        data?.rankers[resources.lang] ?? loadBundled(resources, source),
      ]);
      const ranker = new Ranker(rankerData, layout);
      return (analysis, top = DEFAULT_TOP) => ranker.suggest(analysis, find(analysis), top);
    },
  };
}
