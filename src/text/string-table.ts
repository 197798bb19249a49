export interface StringColumns {
  /** UTF-8, with nothing between the strings. */
  text: Uint8Array;
  /** In UTF-16 code units. */
  lengths: Uint8Array;
}

export const LONGEST_STORED_STRING = 255;

/** Lengths compress far better than offsets, so packs store those. */
export function offsetsOf(lengths: ArrayLike<number>): Uint32Array {
  const offsets = new Uint32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) offsets[index + 1] = offsets[index] + lengths[index];
  return offsets;
}

export function encodeStrings(strings: string[]): StringColumns {
  return {
    text: new TextEncoder().encode(strings.join('')),
    lengths: Uint8Array.from(strings, (string) => string.length),
  };
}

/** Many short strings held as one. */
export class StringTable {
  readonly size: number;
  readonly #text: string;
  readonly #offsets: Uint32Array;

  constructor({ text, lengths }: StringColumns) {
    this.size = lengths.length;
    this.#text = new TextDecoder().decode(text);
    this.#offsets = offsetsOf(lengths);
  }

  at(index: number): string {
    return this.#text.slice(this.#offsets[index], this.#offsets[index + 1]);
  }

  /** The index of `key` in a sorted table, or -1. */
  find(key: string): number {
    const text = this.#text;
    let low = 0;
    let high = this.size - 1;
    while (low <= high) {
      const middle = (low + high) >>> 1;
      const start = this.#offsets[middle];
      const length = this.#offsets[middle + 1] - start;
      const shared = Math.min(length, key.length);
      let order = 0;
      for (let index = 0; order === 0 && index < shared; index++) {
        order = text.charCodeAt(start + index) - key.charCodeAt(index);
      }
      order ||= length - key.length;
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }
}
