/** Collects items with keys, and picks those with the greatest keys in linear time. */
export class Shortlist {
  readonly #items: Int32Array;
  readonly #keys: Float32Array;
  #size = 0;

  constructor(capacity: number) {
    this.#items = new Int32Array(capacity);
    this.#keys = new Float32Array(capacity);
  }

  add(item: number, key: number): void {
    this.#items[this.#size] = item;
    this.#keys[this.#size++] = key;
  }

  /** Empties the list. The items come in no order, and last until the next `add`. */
  take(count: number): Int32Array {
    const items = this.#items;
    const keys = this.#keys;
    const size = this.#size;
    this.#size = 0;
    // Hoare's selection.
    for (let low = 0, high = size - 1; low < count && count <= high; ) {
      const pivot = keys[(low + high) >> 1];
      let left = low;
      let right = high;
      while (left <= right) {
        while (keys[left] > pivot) left++;
        while (keys[right] < pivot) right--;
        if (left > right) break;
        const key = keys[left];
        const item = items[left];
        keys[left] = keys[right];
        items[left++] = items[right];
        keys[right] = key;
        items[right--] = item;
      }
      if (count <= right) high = right;
      else low = left;
    }
    return items.subarray(0, Math.min(count, size));
  }
}
