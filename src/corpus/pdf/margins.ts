import type { Line } from './lines.ts';

const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:[Pp]age|Seite|[pS]\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|von|\/) ?\d+)?[-–—\]) ]*$/;
const MAX_MARGIN_LINES = 4;
/** In font sizes, between baselines. Lines of one paragraph stand closer. */
const SET_APART = 1.6;

/** Leaves out page numbers, and lines at a page's top or foot that come again at the same height on other pages. */
export function dropRunningLines(pages: Line[][]): Line[][] {
  const margins = pages.flatMap((lines) => {
    const downwards = lines.toSorted((first, second) => first.baseline - second.baseline);
    return [...new Set([...outermost(downwards), ...outermost(downwards.toReversed())])];
  });
  const heightOf = (line: Line): number => Math.round(line.baseline / 2);
  const wordingOf = (line: Line): string => `${heightOf(line)} ${line.text.replace(/\d+/g, '0')}`;
  const wordings = countBy(margins, wordingOf);
  // Left and right pages often differ, so a short paper shows each header only twice.
  const least = pages.length <= 6 ? 2 : 3;
  const running = margins.filter(
    (line) => PAGE_NUMBER.test(line.text) || (wordings.get(wordingOf(line)) ?? 0) >= least,
  );
  // A header that names a short chapter is rare, but stands where the others do.
  const [allAt, runningAt] = [countBy(pages.flat(), heightOf), countBy(running, heightOf)];
  const isInRunningRow = (line: Line): boolean =>
    (runningAt.get(heightOf(line)) ?? 0) > Math.max(2, (allAt.get(heightOf(line)) ?? 0) / 2);
  const dropped = new Set([...running, ...margins.filter(isInRunningRow)]);
  return pages.map((lines) => lines.filter((line) => !dropped.has(line)));
}

/** The few lines before the first wide gap. */
function outermost(lines: Line[]): Line[] {
  for (let count = 1; count <= MAX_MARGIN_LINES && count < lines.length; count++) {
    const [outer, inner] = [lines[count - 1], lines[count]];
    if (Math.abs(inner.baseline - outer.baseline) > SET_APART * outer.size) return lines.slice(0, count);
  }
  return lines.slice(0, 1).filter(({ text }) => PAGE_NUMBER.test(text));
}

function countBy<Key>(lines: Line[], keyOf: (line: Line) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of lines.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
