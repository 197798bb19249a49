import { hashText } from './hashing.ts';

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
  /** A hash table of indices plus one. */
  #slots: Int32Array | undefined;

  constructor({ text, lengths }: StringColumns) {
    this.size = lengths.length;
    this.#text = new TextDecoder().decode(text);
    this.#offsets = offsetsOf(lengths);
  }

  at(index: number): string {
    return this.#text.slice(this.#offsets[index], this.#offsets[index + 1]);
  }

  /** The index of `key`, or -1. */
  find(key: string): number {
    this.#slots ??= this.#hashAll();
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hashText(key, 0) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = this.#offsets[slots[slot] - 1];
      if (this.#offsets[slots[slot]] - start === key.length && this.#text.startsWith(key, start))
        return slots[slot] - 1;
    }
    return -1;
  }

  /** Takes a few milliseconds; stored in the pack, it would not compress. */
  #hashAll(): Int32Array {
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * this.size + 2)));
    const mask = slots.length - 1;
    for (let index = 0; index < this.size; index++) {
      let slot = hashText(this.#text, 0, this.#offsets[index], this.#offsets[index + 1]) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = index + 1;
    }
    return slots;
  }
}
