/** Gives numbers in [0, 1). */
export type Random = () => number;

/** A Weyl sequence through an integer hash. Each `stream` of a seed is independent, so work can be split freely. */
export function seededRandom(seed: number, stream = 0): Random {
  let state = scramble(scramble(seed) + stream);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function shuffle<List extends { length: number; [index: number]: unknown }>(
  list: List,
  random: Random,
): List {
  for (let last = list.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const held = list[last];
    list[last] = list[other];
    list[other] = held;
  }
  return list;
}
