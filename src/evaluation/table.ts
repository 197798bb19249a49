import type { Contestant, Plan } from './experiment.ts';
import { mean, type Spread } from './measures.ts';
import type { Evaluation, Run } from './run.ts';

export const UNTRAINED_SUFFIX = ':untrained';

export function contestantName({ indexer, untrained }: Contestant): string {
  return untrained ? indexer + UNTRAINED_SUFFIX : indexer;
}

/** A row for each measure and a column for each run, headings first. A measure that no run has is left out. */
export function evaluationTable({ runs, k }: Evaluation): string[][] {
  const measures: Record<string, (run: Run) => string | undefined> = {
    Precision: ({ summary }) => withDeviation(summary.precision),
    Recall: ({ summary }) => withDeviation(summary.recall),
    F1: ({ summary }) => withDeviation(summary.f1),
    'Micro-F1': ({ summary }) => percent(summary.micro.f1),
    'Macro-F1': ({ summary }) => percent(summary.macroF1),
    [`F1@${k}`]: ({ summary }) => withDeviation(summary.f1AtK),
    [`nDCG@${k}`]: ({ summary }) => percent(summary.ndcg),
    [`Consistency@${k}`]: ({ summary }) => summary.consistency && percent(summary.consistency.indexer),
    "Labellers' consistency": ({ summary }) => summary.consistency && percent(summary.consistency.labellers),
    'Reachable topics': ({ summary }) =>
      summary.reachable === undefined ? undefined : percent(summary.reachable),
    'Training time': ({ cost }) => inUnits(cost.trainingMs, 1000, 2, 's'),
    'Tagging time': ({ cost }) => inUnits(cost.taggingMs, 1000, 2, 's'),
    'Working memory': ({ cost }) => inUnits(cost.memoryBytes, 1e6, 0, 'MB'),
    'Model size': ({ cost }) => inUnits(cost.modelBytes, 1000, 1, 'kB'),
  };
  const rows = Object.entries(measures).flatMap(([name, cellOf]) => {
    const cells = runs.map(cellOf);
    return cells.some(Boolean) ? [[name, ...cells.map((cell) => cell ?? '-')]] : [];
  });
  return [['', ...runs.map(contestantName)], ...rows];
}

/** Says in a sentence or two what was scored, and how. */
export function describeDesign({ protocol, seed, matching, folds }: Plan, contestants: Contestant[]): string {
  const count = (documents: number): string => Math.round(documents).toLocaleString('en');
  const scored = folds.reduce((sum, { test }) => sum + test, 0);
  const trained = contestants.some(({ untrained }) => !untrained)
    ? `${count(mean(folds.map(({ train }) => train)))} to train on${folds.length > 1 ? ' in each fold' : ''}, `
    : '';
  const division = {
    own: "The corpus's own split",
    random: `A random split with seed ${seed}`,
    folds: `${folds.length}-fold cross-validation with seed ${seed}`,
    whole: 'All documents',
  }[protocol.kind];
  return `${division}: ${trained}${count(scored)} scored. Matching is ${matching}.`;
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function withDeviation({ mean, deviation }: Spread): string {
  return `${percent(mean)} ± ${percent(deviation)}`;
}

function inUnits(value: number | undefined, size: number, digits: number, unit: string): string | undefined {
  return value === undefined ? undefined : `${(value / size).toFixed(digits)} ${unit}`;
}
