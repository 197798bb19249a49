import { differenceOf, type Interval, intervalOf } from '../../../evaluation/bootstrap.ts';
import { percent, withDeviation } from '../../../evaluation/table.ts';
import { INDEXERS } from '../../../indexers/registry.ts';
import type { Outcome } from '../../../workers/lab/compare.ts';
import { formatBytes, formatDuration } from '../../shared/format.ts';
import { PUBLISHED, type Published } from './published.ts';

/** A row of the results table. `best` is the finished indexer with the highest F1. */
export interface Measure {
  name: string;
  cell(outcome: Outcome, best: Outcome): string;
  /** What the number means, shown when it is opened. */
  meaning(outcome: Outcome, best: Outcome): string;
  published?: Published;
}

/** On fewer documents a bootstrap interval is far too narrow. */
const FEWEST_TO_JUDGE = 30;
const NONE = '–';
const range = ({ low, high }: Interval): string => `${percent(low)} to ${percent(high)}`;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
export const titleOf = ({ indexer }: Pick<Outcome, 'indexer'>): string => INDEXERS[indexer].title;

const HELD_OUT_F1: Measure = {
  name: 'F1',
  cell: ({ summary }) => withDeviation(summary.f1),
  meaning: ({ f1 }) =>
    `Precision and recall in one number, for each held-out document: the mean ± the standard deviation. The mean's 95% bootstrap interval is ${range(intervalOf(f1))}.`,
};

const HELD_OUT: Measure[] = [
  {
    name: 'Precision',
    cell: ({ summary }) => withDeviation(summary.precision),
    meaning: () =>
      'Of the topics that it gave a document, the share that are gold: the mean ± the standard deviation.',
    published: PUBLISHED.precision,
  },
  {
    name: 'Recall',
    cell: ({ summary }) => withDeviation(summary.recall),
    meaning: () => "Of a document's gold topics, the share that it gave: the mean ± the standard deviation.",
    published: PUBLISHED.recall,
  },
  HELD_OUT_F1,
  {
    name: 'F1 behind the best, 95%',
    cell: (outcome, best) => {
      if (outcome === best) return 'best';
      return outcome.documents.length < FEWEST_TO_JUDGE
        ? 'too few'
        : range(differenceOf(best.f1, outcome.f1));
    },
    meaning(outcome, best) {
      if (outcome === best) return 'No indexer in this run has a higher F1 on the held-out documents.';
      if (outcome.documents.length < FEWEST_TO_JUDGE)
        return 'Too few documents are held out to tell this gap from chance. Try cross-validation.';
      const gap = differenceOf(best.f1, outcome.f1);
      const verdict =
        gap.low > 0 ? 'is above 0, so chance is an unlikely cause' : 'reaches 0, so the gap may be chance';
      return `Its F1 is ${percent(gap.mean)} points behind ${titleOf(best)} on the same documents. The paired bootstrap interval ${verdict}.`;
    },
  },
  {
    name: 'Macro-F1',
    cell: ({ summary }) => percent(summary.macroF1),
    meaning: () =>
      'The mean F1 of the gold topics in the table below. A rare topic counts as much as a common one.',
  },
];

const TRAINING: Measure[] = [
  {
    name: 'Training F1',
    cell: ({ training }) => (training ? withDeviation(training.f1) : NONE),
    meaning: ({ training, summary }) =>
      training
        ? `On a sample of the documents that it learned from, against ${percent(summary.f1.mean)} on the held-out ones below. A large drop means that it learned its examples by heart.`
        : 'It was used untrained.',
  },
];

const COSTS: Measure[] = [
  {
    name: 'Training time',
    cell: ({ cost }) => (cost.trainingMs === undefined ? NONE : formatDuration(cost.trainingMs)),
    meaning: () => 'From text to model, on one core, for one fold. Downloads are not timed.',
    published: PUBLISHED.training,
  },
  {
    name: 'Tagging time',
    cell: ({ cost }) => formatDuration(cost.taggingMs),
    meaning: ({ cost, documents }) =>
      `From text to topics, for all held-out documents: ${formatDuration(cost.taggingMs / documents.length)} each.`,
    published: PUBLISHED.tagging,
  },
  {
    name: 'Memory, counted',
    cell: ({ cost: { countedBytes } }) => formatBytes(countedBytes.packs + countedBytes.model),
    meaning: ({ cost: { countedBytes } }) =>
      `${kilobytes(countedBytes.packs)} of language packs and ${kilobytes(countedBytes.model)} of model. A page cannot measure its memory, so this counts the data that tagging holds. Training needs more for a while.`,
    published: PUBLISHED.memory,
  },
  {
    name: 'Model file',
    cell: ({ cost }) => (cost.modelBytes === undefined ? NONE : kilobytes(cost.modelBytes)),
    meaning: () => 'What training leaves to be saved, compressed: the thesis calls it persistent memory.',
  },
];

export const MEASURE_GROUPS: Record<string, Measure[]> = {
  'Held-out documents, × 100': HELD_OUT,
  'Training documents, × 100': TRAINING,
  'Time and memory': COSTS,
};

export function bestOf(outcomes: Outcome[]): Outcome {
  return outcomes.reduce((best, outcome) => (outcome.f1.mean > best.f1.mean ? outcome : best), outcomes[0]);
}
