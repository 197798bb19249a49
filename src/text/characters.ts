/** The kinds up to `Mark` continue a word; those up to `Digit` also start one. */
export const Char = {
  Lower: 1,
  Upper: 2,
  Digit: 3,
  Mark: 4,
  Space: 5,
  LineBreak: 6,
  Stop: 7,
  Other: 8,
} as const;

const PATTERNS: [RegExp, number][] = [
  [/[\p{Lu}\p{Lt}]/u, Char.Upper],
  [/\p{L}/u, Char.Lower],
  [/\p{Nd}|[₀-₉]/u, Char.Digit],
  [/\p{M}|\u00AD|\u200C|\u200D|\u2060/u, Char.Mark],
  [/[\n\r\f\v\u0085\u2028\u2029]/, Char.LineBreak],
  [/\p{Zs}|\u200B|\uFEFF/u, Char.Space],
  [/[.!?…]/, Char.Stop],
];

const kinds = new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  kinds[code] = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? Char.Other;
  return kinds[code];
}

/** Beyond either end of the text there is space. */
export function kindAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) return Char.Space;
  const code = text.charCodeAt(index);
  return kinds[code] || classify(code);
}

export function isLetterAt(text: string, index: number): boolean {
  return kindAt(text, index) <= Char.Upper;
}

export function isBlankAt(text: string, index: number): boolean {
  const kind = kindAt(text, index);
  return kind === Char.Space || kind === Char.LineBreak;
}
