import { type AnchorTables, bucketOf, checkOf, encodeShare, fingerprintOf } from '../anchors.ts';
import type { ArticleTables } from '../articles.ts';
import type { AnchorCount, AnchorCounts } from './anchor-counts.ts';
import type { Concept } from './concepts.ts';
import { keyphrasenessEstimator } from './keyphraseness.ts';

export interface KeptAnchor {
  high: number;
  low: number;
  keyphraseness: number;
  /** Commonest first. */
  senses: { concept: Concept; commonness: number }[];
}

const LEAST_KEYPHRASENESS = 0.002;
const LEAST_COMMONNESS = 0.005;
const MOST_SENSES = 16;

/** Being linked counts most. Of the rarely linked, a term such as `sequential consistency` beats a name or a chance wording. */
function usefulness({ linkedIn, isTitle, namesConcept, seenIn, isName }: AnchorCount): number {
  const asTitle = (isTitle ? 1 : 0) + (namesConcept ? (isName ? 0.5 : 1.8) : 0);
  return linkedIn + asTitle + 0.25 * Math.log2(Math.max(1, seenIn));
}

/** The most useful anchors, in the order of the pack's rows. */
export function selectAnchors(
  counts: AnchorCounts,
  most: number,
): { anchors: KeptAnchor[]; bucketCount: number } {
  const estimate = keyphrasenessEstimator(counts.values());
  const ranked = [...counts.values()].sort(
    (first, second) => usefulness(second) - usefulness(first) || first.high - second.high,
  );
  const bucketCount = 2 ** Math.ceil(Math.log2(Math.min(most, ranked.length) / 3 + 2));
  const placeOf = ({ high, low }: { high: number; low: number }): number =>
    bucketOf(high, bucketCount) * 0x10000 + fingerprintOf(low);
  const taken = new Set<number>();
  const anchors: KeptAnchor[] = [];
  for (const count of ranked) {
    if (anchors.length === most) break;
    const anchor = {
      high: count.high,
      low: count.low,
      keyphraseness: estimate(count),
      senses: sensesOf(count),
    };
    if (
      anchor.keyphraseness < LEAST_KEYPHRASENESS ||
      anchor.senses.length === 0 ||
      taken.has(placeOf(anchor))
    )
      continue;
    taken.add(placeOf(anchor));
    anchors.push(anchor);
  }
  return { anchors: anchors.sort((first, second) => placeOf(first) - placeOf(second)), bucketCount };
}

function sensesOf({ senses, senseLinks }: AnchorCount): KeptAnchor['senses'] {
  // Starting from 1 leaves room for senses not seen: a single link is not a commonness of 1.
  const total = senseLinks.reduce((sum, links) => sum + links, 1);
  return senses
    .map((concept, index) => ({ concept, commonness: senseLinks[index] / total }))
    .sort(
      (first, second) => second.commonness - first.commonness || second.concept.links - first.concept.links,
    )
    .filter(
      ({ concept, commonness }, rank) =>
        commonness >= LEAST_COMMONNESS && (rank === 0 || concept.links > 1 || concept.exists),
    )
    .slice(0, MOST_SENSES);
}

export function anchorTables(anchors: KeptAnchor[], bucketCount: number): AnchorTables {
  const bucketSizes = new Uint8Array(bucketCount);
  for (const { high } of anchors) bucketSizes[bucketOf(high, bucketCount)]++;
  return {
    bucketSizes,
    fingerprints: Uint16Array.from(anchors, ({ low }) => fingerprintOf(low)),
    keyphraseness: Uint8Array.from(anchors, ({ keyphraseness }) => encodeShare(keyphraseness)),
  };
}

type SenseTables = Pick<
  ArticleTables,
  'anchorChecks' | 'senseCounts' | 'senseArticlesLow' | 'senseArticlesHigh' | 'senseCommonness'
>;

export function senseTables(anchors: KeptAnchor[], kept: Concept[]): SenseTables {
  const rowOf = new Map(kept.map((concept, row) => [concept, row]));
  const senses = anchors.flatMap((anchor) => anchor.senses);
  const rows = senses.map(({ concept }) => rowOf.get(concept) as number);
  return {
    anchorChecks: Uint16Array.from(anchors, ({ low }) => checkOf(low)),
    senseCounts: Uint8Array.from(anchors, (anchor) => anchor.senses.length),
    senseArticlesLow: Uint16Array.from(rows),
    senseArticlesHigh: Uint8Array.from(rows, (row) => row >>> 16),
    senseCommonness: Uint8Array.from(senses, ({ commonness }) => encodeShare(commonness)),
  };
}
