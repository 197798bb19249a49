export function mix(first: number, second: number): number {
  const bits = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return bits ^ (bits >>> 15);
}

export function hashText(text: string, seed: number, start = 0, end = text.length): number {
  let hash = seed;
  for (let index = start; index < end; index++) hash = mix(hash, text.charCodeAt(index));
  return mix(hash, end - start);
}

/** Numbers 64-bit keys, given as two halves, in order of first sight. Far quicker than a Map of strings. */
export class KeyTable {
  size = 0;
  /** Three cells a slot: both halves, and the key's number plus one. */
  #cells: Int32Array;
  #mask: number;

  constructor(expectedKeys = 256) {
    const slots = 2 ** Math.ceil(Math.log2(2 * expectedKeys + 2));
    this.#cells = new Int32Array(3 * slots);
    this.#mask = slots - 1;
  }

  /** The key's number, or -1. */
  find(high: number, low: number): number {
    return this.#cells[this.#cellOf(high, low) + 2] - 1;
  }

  /** The key's number; a new key gets the next one. */
  add(high: number, low: number): number {
    const cells = this.#cells;
    const cell = this.#cellOf(high, low);
    if (cells[cell + 2] !== 0) return cells[cell + 2] - 1;
    cells[cell] = high;
    cells[cell + 1] = low;
    cells[cell + 2] = ++this.size;
    if (2 * this.size > this.#mask) this.#grow();
    return this.size - 1;
  }

  #cellOf(high: number, low: number): number {
    const cells = this.#cells;
    for (let slot = (high ^ (low >>> 7)) & this.#mask; ; slot = (slot + 1) & this.#mask) {
      const cell = 3 * slot;
      if (cells[cell + 2] === 0 || (cells[cell] === high && cells[cell + 1] === low)) return cell;
    }
  }

  #grow(): void {
    const old = this.#cells;
    this.#cells = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    for (let from = 0; from < old.length; from += 3) {
      if (old[from + 2] === 0) continue;
      const to = this.#cellOf(old[from], old[from + 1]);
      for (let offset = 0; offset < 3; offset++) this.#cells[to + offset] = old[from + offset];
    }
  }
}
