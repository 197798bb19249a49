/** What English and German tables call each column, surest first. */
const NAMES = {
  text: [
    /^text$/,
    /^(texts|texte|(full|body|article|document|plain|raw)text|(voll|artikel|haupt|fliess)text|body|contents?|inhalt)$/,
    /^(abstract(note)?|summary|description|zusammenfassung|kurzfassung|(kurz)?beschreibung)$/,
  ],
  title: [/^title$/, /^(titel|(article|document)title|headline|heading|ueberschrift|schlagzeile|betreff)$/],
  topics: [
    /^topics$/,
    /^(topic|them(a|en)|subjects|subjecturis|(author|index)?key(word|phrase)s?|(manual)?tags?)\d*$/,
    /^((schlag|stich|schluessel)(wort|worte|woerter)|deskriptor(en)?|descriptors?)\d*$/,
    /^(labels?|categor(y|ies)|kategorien?|class(es)?|klassen?|rubrik(en)?|ressort|sachgebiete?)\d*$/,
  ],
  id: [/^id$/, /^(doc(ument)?id|dokumentid|identifier|kennung)$/],
  split: [/^split$/, /^(partition|aufteilung)$/],
};
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };
const ALL_NAMES = [...Object.values(NAMES).flat(), /^ur[il]$/];

/** `Schlagwörter (neu)` is `schlagwoerter`, and Annif's `metadata.title` is `title`. */
function bare(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/^meta(data)?\.|\(.*/g, '')
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter])
    .replace(/[^\p{L}\d]/gu, '');
}

export function isKnownName(name: string): boolean {
  const key = bare(name);
  return ALL_NAMES.some((pattern) => pattern.test(key));
}

/** The columns with the surest name for that role. */
export function columnsNamed(role: keyof typeof NAMES, columns: string[]): string[] {
  const found = NAMES[role].map((pattern) => columns.filter((name) => pattern.test(bare(name))));
  // An abstract belongs with its body.
  if (role === 'text' && found[0].length === 0) return [...found[2], ...found[1]];
  return found.find((names) => names.length > 0) ?? [];
}

/** Names the further cells of a text that is too long for one cell of a spreadsheet. */
export function continuationOf(column: string, part: number): string {
  return `${column}, part ${part}`;
}
