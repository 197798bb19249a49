export const ARTICLE = 0;
export const FILE = 6;
export const CATEGORY = 14;

/** Names that every wiki accepts beside its own, and that a dump therefore does not list. */
const CANONICAL_NAMES = {
  media: -2,
  special: -1,
  talk: 1,
  user: 2,
  project: 4,
  wp: 4,
  file: FILE,
  image: FILE,
  template: 10,
  help: 12,
  category: CATEGORY,
};

export class Namespaces {
  readonly #numbers = new Map(Object.entries(CANONICAL_NAMES));

  add(name: string, number: number): void {
    this.#numbers.set(name.toLowerCase(), number);
  }

  /** Splits `Kategorie:Moor` into 14 and `Moor`. An article keeps its whole title, colons and all. */
  split(title: string): { namespace: number; name: string } {
    const colon = title.indexOf(':');
    const namespace = colon > 0 ? this.#numbers.get(title.slice(0, colon).trim().toLowerCase()) : undefined;
    return namespace
      ? { namespace, name: title.slice(colon + 1).trim() }
      : { namespace: ARTICLE, name: title };
  }
}
