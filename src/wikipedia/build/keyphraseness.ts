import type { AnchorCount } from './anchor-counts.ts';

/** How many imagined occurrences, linked at the rate of similar anchors, join the real ones. */
const PRIOR_OCCURRENCES = 3;
/** Likewise for a group of similar anchors, whose imagined occurrences follow `guessedRate`. */
const PRIOR_GROUP_OCCURRENCES = 30;

type Counts = Pick<AnchorCount, 'words' | 'isName' | 'isTitle' | 'linkedIn' | 'seenInLinked' | 'seenIn'>;

/**
 * Estimates links ÷ occurrences, drawn towards the rate of anchors that are alike in length, case and frequency.
 * So one link in one occurrence is not 1, and a title that no linked article has still gets a value.
 */
export function keyphrasenessEstimator(anchors: Iterable<Counts>): (anchor: Counts) => number {
  const groups = new Map<number, { links: number; occurrences: number }>();
  for (const anchor of anchors) {
    const group = groups.get(groupOf(anchor)) ?? { links: 0, occurrences: 0 };
    const { links, occurrences } = evidenceOf(anchor);
    group.links += links;
    group.occurrences += occurrences;
    groups.set(groupOf(anchor), group);
  }
  return (anchor) => {
    const group = groups.get(groupOf(anchor)) ?? { links: 0, occurrences: 0 };
    const prior =
      (group.links + PRIOR_GROUP_OCCURRENCES * guessedRate(anchor)) /
      (group.occurrences + PRIOR_GROUP_OCCURRENCES);
    const { links, occurrences } = evidenceOf(anchor);
    return (links + PRIOR_OCCURRENCES * prior) / (occurrences + PRIOR_OCCURRENCES);
  };
}

/** A phrase that is listed only because it was linked would always show that first link, so it does not count. */
function evidenceOf({ isTitle, linkedIn, seenInLinked }: Counts): { links: number; occurrences: number } {
  const given = isTitle || linkedIn === 0 ? 0 : 1;
  return { links: linkedIn - given, occurrences: Math.max(seenInLinked, linkedIn) - given };
}

function groupOf({ words, isName, isTitle, seenIn }: Counts): number {
  const frequency = Math.floor(Math.log2(Math.max(2, seenIn)));
  return 16 * frequency + 4 * Math.min(words, 3) + 2 * Number(isName) + Number(isTitle);
}

function guessedRate({ seenIn }: Counts): number {
  return 0.5 / Math.sqrt(Math.max(1, seenIn));
}
