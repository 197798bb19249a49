import * as v from 'valibot';
import { KeyTable } from '../../text/hashing.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** For each key: in how many training documents it belonged to a candidate, and in how many to a chosen one. */
export const TallyDataSchema = v.pipe(
  v.object({ documents: count, keyGaps: v.array(count), seen: v.array(count), chosen: v.array(count) }),
  v.check(({ keyGaps, seen, chosen }) => seen.length === keyGaps.length && chosen.length === keyGaps.length),
);
export type TallyData = v.InferOutput<typeof TallyDataSchema>;

export const NO_TALLIES: TallyData = { documents: 0, keyGaps: [], seen: [], chosen: [] };

/** One document's part: each key, and whether it was chosen. */
export type Ballot = Map<number, boolean>;

export class Tallies {
  documents = 0;
  readonly seen: number[] = [];
  readonly chosen: number[] = [];
  readonly #keys: number[] = [];
  readonly #rows: KeyTable;

  constructor({ documents, keyGaps, seen, chosen }: TallyData = NO_TALLIES) {
    this.documents = documents;
    this.#rows = new KeyTable(keyGaps.length);
    let key = 0;
    keyGaps.forEach((gap, index) => {
      key += gap;
      this.#add(key | 0, seen[index], chosen[index]);
    });
  }

  /** The key's place in `seen` and `chosen`, or -1. */
  find(key: number): number {
    return this.#rows.find(key, 0);
  }

  /** Counts a document in, or with `-1` takes it out again. */
  count(ballot: Ballot, sign: 1 | -1 = 1): void {
    this.documents += sign;
    for (const [key, isChosen] of ballot) this.#add(key, sign, isChosen ? sign : 0);
  }

  toData(keeps: (seen: number, chosen: number) => boolean): TallyData {
    const rows = this.#keys.map((_, row) => row).filter((row) => keeps(this.seen[row], this.chosen[row]));
    const keyAt = (row: number | undefined): number => (row === undefined ? 0 : this.#keys[row] >>> 0);
    rows.sort((first, second) => keyAt(first) - keyAt(second));
    return {
      documents: this.documents,
      keyGaps: rows.map((row, index) => keyAt(row) - keyAt(rows[index - 1])),
      seen: rows.map((row) => this.seen[row]),
      chosen: rows.map((row) => this.chosen[row]),
    };
  }

  #add(key: number, seen: number, chosen: number): void {
    const row = this.#rows.add(key, 0);
    this.#keys[row] = key;
    this.seen[row] = Math.max(0, (this.seen[row] ?? 0) + seen);
    this.chosen[row] = Math.max(0, (this.chosen[row] ?? 0) + chosen);
  }
}
