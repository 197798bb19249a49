import type { PhraseKey } from '../text/phrase-key.ts';
import { offsetsOf } from '../text/string-table.ts';
import type { PackPart } from './pack-format.ts';

/** A hash table without its keys: the top of a phrase key picks a bucket, and 16 more bits pick the row. */
export interface AnchorTables {
  bucketSizes: Uint8Array;
  fingerprints: Uint16Array;
  keyphraseness: Uint8Array;
}

export const LONGEST_ANCHOR = 6;

/** Steps on the square-root scale that shares are stored on, which is finest near 0. */
const SHARE_STEPS = 63;

export const encodeShare = (share: number): number => Math.round(Math.sqrt(share) * SHARE_STEPS);
export const decodeShare = (stored: number): number => (stored * stored) / (SHARE_STEPS * SHARE_STEPS);

export const bucketOf = (high: number, bucketCount: number): number => high >>> (Math.clz32(bucketCount) + 1);
export const fingerprintOf = (low: number): number => low >>> 16;
/** The bits that `Articles` checks, so that a chance match of the fingerprint never becomes a topic. */
export const checkOf = (low: number): number => low & 0xffff;

/** How often Wikipedia's writers make a phrase a link. */
export class AnchorTable {
  readonly #tables: AnchorTables;
  readonly #bucketStarts: Uint32Array;

  constructor({ tables }: PackPart<'anchors'>) {
    this.#tables = tables;
    this.#bucketStarts = offsetsOf(tables.bucketSizes);
  }

  /** The anchor's row, or -1. */
  find({ high, low }: Pick<PhraseKey, 'high' | 'low'>): number {
    const { bucketSizes, fingerprints } = this.#tables;
    const bucket = bucketOf(high, bucketSizes.length);
    const fingerprint = fingerprintOf(low);
    for (let row = this.#bucketStarts[bucket], end = this.#bucketStarts[bucket + 1]; row < end; row++) {
      if (fingerprints[row] === fingerprint) return row;
    }
    return -1;
  }

  /** Of the articles that have the phrase, the share that link it; 0 for row -1. */
  keyphraseness(anchor: number): number {
    return anchor < 0 ? 0 : decodeShare(this.#tables.keyphraseness[anchor]);
  }
}
