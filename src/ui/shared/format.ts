const grouped = new Intl.NumberFormat('en');
const rounded = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

export function formatCount(count: number, noun: string): string {
  return `${grouped.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatValue(value: number): string {
  return (Number.isInteger(value) ? grouped : rounded).format(value);
}

export function formatScore(score: number): string {
  return score.toFixed(score < 10 ? 3 : 1);
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  if (milliseconds < 0.1) return '< 0.1 ms';
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function formatPercent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
