/** A Map that forgets its lighter half whenever it is full, so that the rare cannot fill the memory. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;
  readonly #weigh: (value: Value) => number;

  constructor(capacity: number, weigh: (value: Value) => number) {
    super();
    this.#capacity = capacity;
    this.#weigh = weigh;
  }

  add(key: Key, value: Value): Value {
    if (this.size >= this.#capacity) this.keepHeaviest(this.#capacity >> 1);
    this.set(key, value);
    return value;
  }

  /** Of equal weights the newer stay, since they have had less time to grow. */
  keepHeaviest(count: number): void {
    const surplus = this.size - count;
    if (surplus <= 0) return;
    const weights = Float64Array.from(this.values(), this.#weigh).sort();
    const cut = weights[surplus - 1];
    let tiesToDrop = surplus - weights.indexOf(cut);
    for (const [key, value] of this) {
      const weight = this.#weigh(value);
      if (weight < cut || (weight === cut && tiesToDrop-- > 0)) this.delete(key);
    }
  }
}
