import * as v from 'valibot';
import { INDEXER_NAMES } from '../../indexers/registry.ts';
import { VocabularySchema } from '../../vocabulary/vocabulary.ts';

// Version 1 of a project, the same in its file and in the database. Released versions must open for ever.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const strings = v.array(v.string());
const indexer = v.picklist(INDEXER_NAMES);
const named = { label: v.string(), uri: v.optional(v.string()) };

const DocumentSchema = v.object({
  id: v.string(),
  title: v.string(),
  text: v.string(),
  topics: strings,
  annotators: v.optional(v.array(strings)),
  votes: v.optional(v.record(v.string(), count)),
  topicLabels: v.optional(v.record(v.string(), v.string())),
  lang: v.optional(v.string()),
  split: v.optional(v.string()),
});

const SuggestionsSchema = v.object({
  /** The tagging that made them. They are out of date when the settings name a later one. */
  run: count,
  topics: v.array(v.object({ ...named, score: v.number() })),
  problem: v.optional(v.string()),
});

const ReviewSchema = v.object({
  reviewed: v.boolean(),
  decisions: v.array(v.object({ ...named, accepted: v.boolean() })),
});

const RoundSchema = v.object({
  indexer,
  time: v.number(),
  trainedOn: count,
  heldOut: count,
  score: v.optional(v.object({ precision: v.number(), recall: v.number(), f1: v.number() })),
  f1Before: v.optional(v.number()),
});

const SettingsSchema = v.object({
  name: v.string(),
  banned: v.array(v.object(named)),
  history: v.array(RoundSchema),
  tagger: v.optional(v.union([indexer, v.literal('model')])),
  run: count,
});

const NamedVocabularySchema = v.object({ name: v.string(), vocabulary: VocabularySchema });

const ModelSchema = v.object({
  indexer,
  /** The model file, which has a version of its own. */
  base64: v.pipe(
    v.string(),
    v.regex(/^[A-Za-z\d+/]*={0,2}$/),
    v.check(({ length }) => length % 4 === 0),
  ),
  /** It was trained here without the held-out documents, so they can score it. */
  isScorable: v.boolean(),
});

export const RecordSchema = v.variant('kind', [
  v.object({ kind: v.literal('settings'), value: SettingsSchema }),
  v.object({ kind: v.literal('vocabulary'), value: v.nullable(NamedVocabularySchema) }),
  v.object({ kind: v.literal('model'), value: v.nullable(ModelSchema) }),
  v.object({ kind: v.literal('documents'), start: count, items: v.array(DocumentSchema) }),
  v.object({ kind: v.literal('suggestions'), start: count, items: v.array(v.nullable(SuggestionsSchema)) }),
  v.object({ kind: v.literal('reviews'), start: count, items: v.array(v.nullable(ReviewSchema)) }),
]);

export type ProjectRecord = v.InferOutput<typeof RecordSchema>;
export type Suggestions = v.InferOutput<typeof SuggestionsSchema>;
export type Review = v.InferOutput<typeof ReviewSchema>;
export type ProjectSettings = v.InferOutput<typeof SettingsSchema>;
export type NamedVocabulary = v.InferOutput<typeof NamedVocabularySchema>;
export type StoredModel = v.InferOutput<typeof ModelSchema>;
