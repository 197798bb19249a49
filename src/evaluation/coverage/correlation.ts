import { mean } from '../measures.ts';

type Values = readonly number[];

/** Pearson's r. Undefined if either list never changes. */
export function correlation(first: Values, second: Values): number | undefined {
  if (new Set(first).size < 2 || new Set(second).size < 2) return undefined;
  const centred = (values: Values): Values => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  };
  return cosine(centred(first), centred(second));
}

/** Kendall's τ-b: 1 if both lists put every pair in the same order, −1 if in the opposite one. */
export function rankAgreement(first: Values, second: Values): number | undefined {
  const orders = (values: Values): Values =>
    values.flatMap((value, place) => values.slice(0, place).map((other) => Math.sign(value - other)));
  return cosine(orders(first), orders(second));
}

function cosine(first: Values, second: Values): number | undefined {
  const dot = (a: Values, b: Values): number => a.reduce((sum, value, place) => sum + value * b[place], 0);
  const lengths = Math.sqrt(dot(first, first) * dot(second, second));
  return lengths > 0 ? dot(first, second) / lengths : undefined;
}
