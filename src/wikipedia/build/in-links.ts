import { seededRandom, shuffle } from '../../learn/random.ts';
import type { ProgressListener } from '../../progress.ts';
import { offsetsOf } from '../../text/string-table.ts';
import { type ArticleTables, LONGEST_SKETCH } from '../articles.ts';
import type { Concept } from './concepts.ts';
import { readAll } from './passes.ts';
import type { Survey } from './survey.ts';

/** The sketches are cut to one length, chosen so that they hold at most this many in-links an article on average. */
const MEAN_SKETCH_BUDGET = 32;

type InLinkTables = Pick<ArticleTables, 'inLinkCounts' | 'sketchLengths' | 'sketches'>;

/**
 * Numbers the linking articles at random and keeps each article's lowest-numbered in-links. Two such sketches
 * are complete below the same number, so their overlap there is a fair sample of the whole overlap.
 */
export function sketchInLinks(
  survey: Survey,
  concepts: Map<string, Concept>,
  kept: Concept[],
  onProgress: ProgressListener,
): InLinkTables {
  const rowOf = new Map(kept.map((concept, row) => [concept, row]));
  const slotsAt = (longest: number): number[] => kept.map(({ links }) => Math.min(links + 1, longest));
  let longest = LONGEST_SKETCH;
  while (offsetsOf(slotsAt(longest))[kept.length] > MEAN_SKETCH_BUDGET * kept.length)
    longest = Math.floor(0.8 * longest);
  const starts = offsetsOf(slotsAt(longest));
  const sources = new Uint32Array(starts[kept.length]);
  const inLinkCounts = new Uint32Array(kept.length);
  const numbers = shuffle(
    Uint32Array.from({ length: survey.links.length }, (_, index) => index),
    seededRandom(1),
  );
  const sketchOf = (row: number): Uint32Array =>
    sources.subarray(starts[row], Math.min(starts[row + 1], starts[row] + inLinkCounts[row]));

  readAll(survey.links, 'Collecting in-links', onProgress, ({ title, links }, document) => {
    // An article counts among its own in-links, so that it is related to what it links to.
    for (const concept of new Set(
      [title, ...links.map(([target]) => target)].map((target) => concepts.get(target)),
    )) {
      const row = concept && rowOf.get(concept);
      if (row === undefined) continue;
      let place = Math.min(starts[row] + inLinkCounts[row]++, starts[row + 1]);
      for (; place > starts[row] && sources[place - 1] > numbers[document]; place--) {
        if (place < starts[row + 1]) sources[place] = sources[place - 1];
      }
      if (place < starts[row + 1]) sources[place] = numbers[document];
    }
  });

  const sketches = new Uint8Array(5 * sources.length);
  let size = 0;
  const sketchLengths = Uint16Array.from(kept, (_, row) => {
    const start = size;
    let previous = 0;
    for (const source of sketchOf(row)) {
      let gap = source - previous;
      for (; gap > 127; gap >>>= 7) sketches[size++] = (gap & 127) | 128;
      sketches[size++] = gap;
      previous = source;
    }
    return size - start;
  });
  return { inLinkCounts, sketchLengths, sketches: sketches.subarray(0, size) };
}
