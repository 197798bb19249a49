interface Row {
  /** The first cell, by which the row is filtered and found again in the page. */
  name: string;
  /** Gives the other cells. */
  measure(dataFolder: string): Promise<string[]>;
}

export interface Section {
  id: string;
  headings: string[];
  rows: Row[];
  /** It takes long, so it runs only for a filter that names it. */
  onRequest?: boolean;
}

const NOT_RUN = 'not run';

/** A filter selects the rows whose section and name hold all of its words. */
export function isSelected(section: string, row: string, filters: string[]): boolean {
  const text = `${section} ${row}`.toLowerCase();
  const holds = (filter: string) =>
    filter
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word));
  return filters.length === 0 || filters.some(holds);
}

/** Two cells: the figure, marked if it misses, and the figure to reach. */
export function atLeast(value: number | undefined, reach: number, unit = ''): string[] {
  return [figure(value, unit, value < reach), `${reach}${unit}`];
}

export function atMost(value: number, limit: number, unit: string): string[] {
  return [figure(value, unit, value > limit), `at most ${limit}${unit}`];
}

export function figure(value: number | undefined, unit = '', isMiss = false): string {
  if (value === undefined) return NOT_RUN;
  return `${value.toFixed(unit && value < 10 ? 2 : 1)}${unit}${isMiss ? ' **miss**' : ''}`;
}

export function replaceBlock(page: string, id: string, replace: (block: string) => string): string {
  const markers = new RegExp(`(?<=<!-- ${id} -->)[^]*?(?=<!-- /${id} -->)`);
  if (!markers.test(page)) throw new Error(`The page lacks the markers <!-- ${id} --> and <!-- /${id} -->.`);
  return page.replace(markers, (block) => `\n\n${replace(block)}\n\n`);
}

/** Rewrites a section's table. Rows that were not measured now keep their cells. */
export function withRows(
  page: string,
  { id, headings, rows }: Section,
  measured: Map<string, string[]>,
): string {
  return replaceBlock(page, id, (block) => {
    const lines = block.split('\n').map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    const earlier = new Map(lines.map(([name, ...cells]) => [name, cells]));
    const body = rows.map(({ name }) => [name, ...(measured.get(name) ?? earlier.get(name) ?? [NOT_RUN])]);
    const widths = headings.map((_, column) =>
      Math.max(3, ...[headings, ...body].map((row) => row[column]?.length ?? 0)),
    );
    return [headings, widths.map((width) => '-'.repeat(width)), ...body]
      .map((row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`)
      .join('\n');
  });
}
