import type { Progress } from '../progress.ts';

const { stderr } = process;
/** A terminal has one line that is redrawn. A log gets a new line now and then, and none for a short job. */
const PROGRESS_INTERVAL_MS = stderr.isTTY ? 100 : 5000;
const CLEAR_LINE = '\r\x1b[K';
const COUNT = new Intl.NumberFormat('en');

let lastShown = performance.now();
let progressIsOnScreen = false;

export function formatCount(count: number): string {
  return COUNT.format(Math.round(count));
}

export function showProgress({ stage, done, total }: Progress): void {
  if (performance.now() - lastShown < PROGRESS_INTERVAL_MS) return;
  lastShown = performance.now();
  const line = `${stage}: ${formatCount(done)}${total ? ` of ${formatCount(total)}` : ''}`;
  stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  progressIsOnScreen = stderr.isTTY;
}

export function clearProgress(): void {
  if (progressIsOnScreen) stderr.write(CLEAR_LINE);
  progressIsOnScreen = false;
}

/** Messages quote file names and ids, whose control characters must not reach the terminal. */
export function report(message: string): void {
  clearProgress();
  stderr.write(`${message.replace(/\p{Cc}/gu, ' ')}\n`);
}

/** The command may go on, but will exit with status 1. */
export function reportFailure(message: string): void {
  report(`error: ${message}`);
  process.exitCode = 1;
}

export function aligned(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}
