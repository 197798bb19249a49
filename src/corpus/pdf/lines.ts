/** In points, from the top left corner of the page as it is shown. */
export interface Line {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

interface TextPiece {
  str: string;
  width: number;
  transform: number[];
}

/** TeX's older fonts set an accent as a character of its own, before its letter. */
const LOOSE_ACCENT = /(?:¨| \u0308) ?([aouAOU])/g;

/** Keeps the order in which the page was written, which follows its columns. */
export function toLines(pieces: TextPiece[], [a, b, c, d, e, f]: number[]): Line[] {
  const lines: Line[] = [];
  for (const { str, width, transform } of pieces) {
    const line = lines.at(-1);
    if (!str.trim()) {
      if (line) line.text += str;
      continue;
    }
    const [, , slant, height, x, y] = transform;
    const [left, baseline, size] = [a * x + c * y + e, b * x + d * y + f, Math.hypot(slant, height)];
    if (!line || Math.abs(baseline - line.baseline) > 0.6 * Math.max(size, line.size)) {
      lines.push({ text: str, left, right: left + width, baseline, size });
      continue;
    }
    // A footnote's mark must not become part of the word before it.
    const isRaised = line.baseline - baseline > 0.25 * line.size && size < 0.85 * line.size;
    const isApart = left - line.right > 0.2 * size || line.right - left > 2 * size;
    line.text += isApart || isRaised ? ` ${str}` : str;
    line.right = Math.max(line.right, left + width);
    if (size > line.size && width > (line.right - line.left) / 2) Object.assign(line, { size, baseline });
  }
  for (const line of lines) {
    line.text = line.text
      .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
      .replace(LOOSE_ACCENT, '$1\u0308')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize();
  }
  return lines.filter(({ text }) => text);
}
