import type { Line } from './lines.ts';

const SENTENCE_END = /[.!?:]["'”“’»«)]?$/;
const LIST_ITEM = /^[•◦▪■●‣\uF0B7]/;
const BROKEN_WORD = /(?<![\p{L}\p{N}])([\p{L}\p{N}]+)[-\u2010]\n([\p{L}\p{N}]+)/gu;
/** As in "Ein- und Ausfuhr". */
const CONJUNCTION = /^(and|or|und|oder|bzw|sowie)$/;

/** Paragraphs, each on one line, with the words that a line's end broke made whole. */
export function joinLines(pages: Line[][]): string {
  const lines = pages.flat();
  const spacing = usualSpacing(lines);
  const text = lines
    .map((line, at) =>
      at > 0 && startsParagraph(line, lines[at - 1], spacing) ? `\n${line.text}` : line.text,
    )
    .join('\n');
  return mendHyphens(text).replace(/\n+/g, (breaks) => (breaks.length > 1 ? '\n\n' : ' '));
}

/** In font sizes. A low quantile, since gaps between paragraphs may be most of the gaps. */
function usualSpacing(lines: Line[]): number {
  const steps = lines
    .slice(1)
    .map((line, at) => (line.baseline - lines[at].baseline) / line.size)
    .filter((step) => step > 0.9 && step < 2.6)
    .sort((first, second) => first - second);
  return steps[steps.length >> 2] ?? 1.2;
}

function startsParagraph(line: Line, above: Line, spacing: number): boolean {
  if (LIST_ITEM.test(line.text) || Math.abs(line.size - above.size) > 0.12 * above.size) return true;
  const step = (line.baseline - above.baseline) / line.size;
  const endsSentence = SENTENCE_END.test(above.text);
  // A new column or page.
  if (step < 0) return endsSentence;
  if (step > 1.25 * spacing) return !/\p{L}-$/u.test(above.text);
  const isIndented = line.left - above.left > 0.8 * line.size;
  const roomLeft = (line.right - above.right) / (line.right - line.left);
  return (endsSentence && (isIndented || roomLeft > 0.25)) || (roomLeft > 0.5 && /^\p{Lu}/u.test(line.text));
}

/** A hyphen stays where the rest of the document, a capital or a digit shows that it belongs to the word. */
function mendHyphens(text: string): string {
  const lowerCase = text.toLowerCase();
  const words = new Set(lowerCase.match(/\p{L}+/gu));
  const pairs = new Set(
    Array.from(lowerCase.matchAll(/(?<!\p{L})(\p{L}+-)(?=(\p{L}+))/gu), ([, a, b]) => a + b),
  );
  return text
    .replace(/\u00AD\n?/g, '')
    .replace(BROKEN_WORD, (broken: string, start: string, end: string, at: number, all: string) => {
      const [first, second] = [start.toLowerCase(), end.toLowerCase()];
      if (words.has(first + second)) return start + end;
      if (CONJUNCTION.test(end)) return `${start}- ${end}`;
      // As in "state-of-the-art".
      if (all[at - 1] === '-' && all[at + broken.length] === '-') return `${start}-${end}`;
      const isOneWord = /\p{Ll}$/u.test(start) && /^\p{Ll}/u.test(end) && !pairs.has(`${first}-${second}`);
      return isOneWord ? start + end : `${start}-${end}`;
    });
}
