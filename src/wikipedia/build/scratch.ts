/** Room outside memory, handed to the builder by whoever has a disk. */
export interface Scratch {
  append(name: string, block: Uint8Array): void;
  /** The same blocks, in order; none if nothing was written. */
  read(name: string): Iterable<Uint8Array>;
}

const BLOCK_CHARACTERS = 1 << 20;

/** A list of records in scratch space: written once, then read as often as needed. */
export class Spool<Record> {
  length = 0;
  readonly #scratch: Scratch;
  readonly #name: string;
  #pending: string[] = [];
  #pendingCharacters = 0;

  constructor(scratch: Scratch, name: string) {
    this.#scratch = scratch;
    this.#name = name;
  }

  push(record: Record): void {
    const json = JSON.stringify(record);
    this.length++;
    this.#pending.push(json);
    this.#pendingCharacters += json.length;
    if (this.#pendingCharacters > BLOCK_CHARACTERS) this.#flush();
  }

  *[Symbol.iterator](): Generator<Record> {
    this.#flush();
    for (const block of this.#scratch.read(this.#name)) yield* JSON.parse(new TextDecoder().decode(block));
  }

  #flush(): void {
    if (this.#pending.length === 0) return;
    this.#scratch.append(this.#name, new TextEncoder().encode(`[${this.#pending.join()}]`));
    this.#pending = [];
    this.#pendingCharacters = 0;
  }
}
