import type { Document } from '../corpus/document.ts';
import { KeyleafError } from '../errors.ts';
import type { Keyleaf } from '../indexers/engine.ts';
import { INDEXERS, type IndexerName } from '../indexers/registry.ts';
import { seededRandom, shuffle } from '../learn/random.ts';
import type { ProgressListener } from '../progress.ts';
import { isReadable } from './experiment.ts';
import { topicKey } from './matching.ts';

export interface RatingOptions {
  indexers: IndexerName[];
  /** The most suggestions that an indexer gives for a document. */
  top: number;
  documents: number;
  seed: number;
}

export interface PooledSuggestion {
  /** The same whichever indexers take part, and unique in the corpus. */
  key: string;
  /** In lower case, because capitals would tell the source. */
  label: string;
  sources: IndexerName[];
}

export interface RatingSheet extends Pick<Document, 'id' | 'title' | 'text'> {
  suggestions: PooledSuggestion[];
}

/** Draws documents, and pools and shuffles the indexers' suggestions for each. No learner sees them in training. */
export async function drawSheets(
  keyleaf: Keyleaf,
  corpus: Document[],
  { indexers, top, documents, seed }: RatingOptions,
  onProgress: ProgressListener,
): Promise<RatingSheet[]> {
  const drawn: number[] = [];
  for (const place of shuffle([...corpus.keys()], seededRandom(seed))) {
    if (drawn.length === documents) break;
    if (corpus[place].text.trim() && (await isReadable(corpus[place]))) drawn.push(place);
  }
  if (drawn.length === 0) throw new KeyleafError('No document has text in a language that Keyleaf can read.');

  const labels = new Map(corpus.flatMap(({ topicLabels }) => Object.entries(topicLabels ?? {})));
  const pools = drawn.map(() => new Map<string, PooledSuggestion>());
  let training: Document[] | undefined;
  for (const indexer of indexers) {
    const { title, worksUntrained } = INDEXERS[indexer];
    if (!worksUntrained) training ??= await labelledExcept(corpus, drawn, title);
    const model =
      training && !worksUntrained ? await keyleaf.train(training, { indexer, seed, onProgress }) : undefined;
    for (const [done, place] of drawn.entries()) {
      onProgress({ stage: `Tagging with ${title}`, done, total: drawn.length });
      const analysis = await keyleaf.analyze(corpus[place]);
      const lang = analysis.analyzer.language.code;
      const suggest = await keyleaf.suggester({ indexer, model }, lang);
      for (const suggestion of suggest(analysis).slice(0, top)) {
        const label = (labels.get(suggestion.label) ?? suggestion.label).toLowerCase();
        const key = `${place} ${topicKey(label, 'stemmed', lang)}`;
        const pooled = pools[done].get(key) ?? { key, label, sources: [] };
        if (!pooled.sources.includes(indexer)) pooled.sources.push(indexer);
        pools[done].set(key, pooled);
      }
    }
  }
  return drawn.map((place, at) => {
    const { id, title, text } = corpus[place];
    return { id, title, text, suggestions: shuffle([...pools[at].values()], seededRandom(seed, place + 1)) };
  });
}

/** Copies of a drawn document are held out with it. */
async function labelledExcept(corpus: Document[], drawn: number[], learner: string): Promise<Document[]> {
  const heldOut = new Set(drawn.map((place) => corpus[place].text));
  const training: Document[] = [];
  for (const document of corpus) {
    const isWanted = document.topics.length > 0 && !heldOut.has(document.text);
    if (isWanted && (await isReadable(document))) training.push(document);
  }
  if (training.length > 0) return training;
  throw new KeyleafError(
    `${learner} needs labelled documents besides those that you rate. Rate fewer documents, or leave it out.`,
  );
}
