import { checkoutEngine } from '../scripts/data.ts';

export const keyleaf = checkoutEngine();

export async function labels(text, options) {
  return (await keyleaf.tag(text, options)).map(({ label }) => label);
}

/** The stretches of the text that are marked for each topic. */
export async function marks(text, options) {
  const topics = await keyleaf.explain(text, options);
  return new Map(topics.map(({ label, spans }) => [label, spans.map((span) => text.slice(...span))]));
}
