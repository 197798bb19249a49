import { proxy } from 'comlink';
import { KeyleafError } from '../../errors.ts';
import { topicKey } from '../../evaluation/matching.ts';
import { type Counts, countHits, microScores, type Scores } from '../../evaluation/measures.ts';
import { type IndexerName, needsVocabulary } from '../../indexers/registry.ts';
import type { ProgressListener } from '../../progress.ts';
import { hashText } from '../../text/hashing.ts';
import { tagInPool } from '../batch.ts';
import type { BatchResult } from '../types.ts';
import type { Helpers } from './helpers.ts';
import type { OpenProject, TaggerFiles } from './open-project.ts';
import type { KnownTopic } from './topic-table.ts';
import type { Tagger, TaggingReport, TrainingRound } from './types.ts';

/** One document in five is held out, once this many are labelled. */
const MIN_TO_HOLD_OUT = 10;
const HELD_OUT_ONE_IN = 5;

export interface Job {
  open: OpenProject;
  helpers: Helpers;
  onProgress: ProgressListener;
  signal: AbortSignal;
}

export async function tagAll(job: Job, tagger: Tagger): Promise<TaggingReport> {
  const { open } = job;
  const files = open.filesFor(tagger);
  const isSame = open.project.parts.settings.tagger === tagger;
  const rest = isSame ? open.places.filter((place) => !open.isUpToDate(place)) : [];
  let isStarted = rest.length > 0;
  const report = { tagged: 0, refused: 0 };
  await tagPlaces(job, isStarted ? rest : open.places, files, (place, result) => {
    // Not before the first result, so that a tagger that cannot work changes nothing.
    if (!isStarted) open.startRun(tagger);
    isStarted = true;
    const { run } = open.project.parts.settings;
    const isRefused = 'error' in result;
    open.setSuggestions(
      place,
      isRefused ? { run, topics: [], problem: result.error } : { run, topics: result.topics },
    );
    report[isRefused ? 'refused' : 'tagged']++;
  });
  return report;
}

export async function train(job: Job, indexer: IndexerName): Promise<TrainingRound> {
  const { open, helpers, onProgress, signal } = job;
  const { documents, suggestions } = open.project.columns;
  const gold = new Map<number, KnownTopic[]>();
  for (const place of open.places) {
    const topics = open.labels.confirmed(place).map(({ topic }) => topic);
    if (topics.length > 0 && !suggestions[place]?.problem) gold.set(place, topics);
  }
  if (gold.size === 0) {
    throw new KeyleafError('No document has topics to learn from. Review some, or import labelled ones.');
  }
  const chosen = [...gold].filter(([place]) => isHeldOut(documents[place].text));
  const heldOut = new Map(gold.size >= MIN_TO_HOLD_OUT && chosen.length < gold.size ? chosen : []);
  const examples = [...gold]
    .filter(([place]) => !heldOut.has(place))
    .map(([place, topics]) => {
      const { title, text, lang } = documents[place];
      const votes = open.project.columns.reviews[place] ? undefined : documents[place].votes;
      const names = topics.map(({ label, concept }) => (needsVocabulary(indexer) && concept?.uri) || label);
      return { title, text, lang, topics: names, votes, annotators: open.annotatorsOf(place, names) };
    });

  const { vocabulary } = open.filesFor(indexer);
  const { model, trainedOn } = await helpers.once(
    (api) => api.train(examples, indexer, vocabulary, proxy(onProgress)),
    signal,
  );
  const round: TrainingRound = { indexer, time: Date.now(), trainedOn, heldOut: heldOut.size };
  const { parts } = open.project;
  if (heldOut.size > 0) {
    round.score = await score(job, heldOut, { indexer, model, vocabulary });
    const before = parts.model?.isScorable ? 'model' : parts.settings.tagger;
    if (before && (before !== 'model' || parts.model?.isScorable)) {
      // What tagged before may no longer work, say without its vocabulary.
      round.f1Before = (await score(job, heldOut, open.filesFor(before)).catch(() => undefined))?.f1;
    }
  }
  const bytes = new Uint8Array(await model.file.arrayBuffer());
  signal.throwIfAborted();
  open.setModel(indexer, bytes, chosen.length === heldOut.size);
  open.project.configure({ history: [...parts.settings.history, round] });
  return round;
}

/** It depends on the text alone, so a document never changes sides, and its copies are on the same side. */
export function isHeldOut(text: string): boolean {
  return (hashText(text, 1) >>> 0) % HELD_OUT_ONE_IN === 0;
}

async function score(job: Job, gold: Map<number, KnownTopic[]>, files: TaggerFiles): Promise<Scores> {
  const { labels } = job.open;
  const counts: Counts[] = [];
  const onProgress: ProgressListener = (progress) =>
    job.onProgress({ ...progress, stage: 'Scoring on held-out documents' });
  await tagPlaces({ ...job, onProgress }, [...gold.keys()], files, (place, result) => {
    if ('error' in result) return;
    const keyOf = ({ label, concept }: KnownTopic): string =>
      concept?.uri ?? topicKey(label, 'stemmed', result.lang);
    const suggested = result.topics
      .map((name) => labels.table.get(name))
      .filter((topic) => !labels.isBanned(topic));
    counts.push(countHits(suggested.map(keyOf), (gold.get(place) ?? []).map(keyOf)));
  });
  return microScores(counts);
}

async function tagPlaces(
  { open, helpers, onProgress, signal }: Job,
  places: number[],
  files: TaggerFiles,
  onResult: (place: number, result: BatchResult) => void,
): Promise<void> {
  const documents = places.map((place) => open.project.columns.documents[place]);
  onProgress({ stage: 'Tagging documents', done: 0, total: places.length });
  await tagInPool(helpers.pool, documents, {
    ...files,
    onProgress,
    signal,
    onResult: (index, result) => onResult(places[index], result),
  });
}
