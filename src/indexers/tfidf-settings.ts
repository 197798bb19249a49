import * as v from 'valibot';

interface IdfVariant {
  /** The formula, with names or numbers for the documents counted and those that have the term. */
  written(documents: string | number, documentCount: string | number): string;
  of(documents: number, documentCount: number): number;
}

export const IDF_VARIANTS = {
  /** The thesis's definition. It has no value for a term that training never saw, so that term is left out. */
  plain: { written: (n, df) => `ln(${n} ÷ ${df})`, of: (n, df) => (df === 0 ? 0 : Math.log(n / df)) },
  /** The thesis's way round that division by zero. */
  smoothed: { written: (n, df) => `ln(${n} ÷ (1 + ${df}))`, of: (n, df) => Math.log(n / (1 + df)) },
  /** With 1 added, so that a word in every document is still ranked by its count. */
  positive: {
    written: (n, df) => `ln(1 + ${n} ÷ (1 + ${df}))`,
    of: (n, df) => Math.log(1 + n / (1 + df)),
  },
} satisfies Record<string, IdfVariant>;

export type IdfName = keyof typeof IDF_VARIANTS;

export const TfidfSettingsSchema = v.object({
  nounsOnly: v.optional(v.boolean('true or false'), true),
  lemmas: v.optional(v.boolean('true or false'), true),
  idf: v.optional(
    v.picklist(Object.keys(IDF_VARIANTS) as IdfName[], '"plain", "smoothed" or "positive"'),
    'positive',
  ),
});

export type TfidfSettings = v.InferOutput<typeof TfidfSettingsSchema>;
