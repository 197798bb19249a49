/** What the lexicon's `grammar` column holds for a German noun, as bits. The lowest two are its gender. */
export const Grammar = {
  Masculine: 1,
  Feminine: 2,
  Neuter: 3,
  Singular: 4,
  Plural: 8,
  /** The plural with the dative's extra `n`. */
  DativePlural: 16,
} as const;

export const GENDER_BITS = 3;
