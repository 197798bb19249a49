export const SAMPLE_SIZE = 500;

/** A stream's first items, and the whole stream. A fault among the first is thrown in its place in `all`. */
export async function peek<T>(items: AsyncGenerator<T>): Promise<{ first: T[]; all: AsyncIterable<T> }> {
  const first: T[] = [];
  let fault: unknown;
  try {
    while (first.length < SAMPLE_SIZE) {
      const next = await items.next();
      if (next.done) break;
      first.push(next.value);
    }
  } catch (error) {
    if (first.length < 2) throw error;
    fault = error;
  }
  let replayed = 0;
  // Written out, because one more generator would slow every row.
  const iterator: AsyncIterator<T> = {
    next() {
      if (replayed < first.length) return Promise.resolve({ value: first[replayed++] });
      return fault ? Promise.reject(fault) : items.next();
    },
    return: () => items.return(undefined),
  };
  return { first, all: { [Symbol.asyncIterator]: () => iterator } };
}
