export const SAMPLE_SIZE = 500;

/** A stream's first items, and the whole stream. A fault among the first is thrown in its place in `all`. */
export async function peek<T>(items: AsyncGenerator<T>): Promise<{ first: T[]; all: AsyncGenerator<T> }> {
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
  async function* all(): AsyncGenerator<T> {
    try {
      yield* first;
      if (fault) throw fault;
      yield* items;
    } finally {
      await items.return(undefined);
    }
  }
  return { first, all: all() };
}
