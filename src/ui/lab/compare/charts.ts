import type { Markish, PlotOptions } from '@observablehq/plot';
import { type Interval, intervalOf } from '../../../evaluation/bootstrap.ts';
import type { IndexerName } from '../../../indexers/registry.ts';
import type { Outcome } from '../../../workers/lab/compare.ts';
import { formatValue } from '../../shared/format.ts';
import { colourOf } from '../../shared/indexer-colour.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';
import { titleOf } from './measures.ts';

type Plot = Parameters<ChartRecipe>[0];

/** Held-out F1 after learning from `size` documents. */
export interface LearningPoint extends Interval {
  indexer: IndexerName;
  size: number;
}

interface Series {
  indexer: IndexerName;
}

const HEIGHT = 320;
const KEY_WIDTH = 92;
const KEY_HEIGHT = 18;
const colour = ({ indexer }: Series): string => colourOf(indexer);

/** Scores from 0 to 100, under a key that is part of the SVG and so of its download. */
function scoreChart(
  plot: Plot,
  width: number,
  series: Series[],
  { x, score, marks, isZoomed }: { isZoomed?: boolean; x: PlotOptions['x']; score: string; marks: Markish[] },
): PlotOptions {
  const names = [...new Set(series.map(({ indexer }) => indexer))];
  const perRow = Math.max(1, Math.floor((width - 36) / KEY_WIDTH));
  const keyHeight = KEY_HEIGHT * Math.ceil(names.length / perRow);
  const key = names.map((indexer, place) =>
    plot.text([`● ${titleOf({ indexer })}`], {
      frameAnchor: 'top-left',
      dx: KEY_WIDTH * (place % perRow),
      dy: KEY_HEIGHT * Math.floor(place / perRow) - keyHeight - 8,
      fill: colourOf(indexer),
    }),
  );
  return {
    height: HEIGHT,
    marginTop: keyHeight + 34,
    marginLeft: 36,
    marginBottom: 40,
    x: { labelAnchor: 'center', labelArrow: false, ...x },
    y: {
      label: score,
      labelArrow: false,
      domain: isZoomed ? undefined : [0, 100],
      zero: true,
      nice: true,
      percent: true,
      grid: true,
      ticks: 5,
    },
    color: { type: 'identity' },
    marks: [...key, ...marks],
  };
}

export function tradeOffChart(outcomes: Outcome[], curve: 'byCount' | 'byThreshold'): ChartRecipe {
  const points = outcomes.flatMap((outcome) =>
    outcome[curve].map((point) => ({ ...point, indexer: outcome.indexer })),
  );
  const line = { x: 'at', z: 'indexer', stroke: colour, strokeWidth: 2 };
  return (plot, width) =>
    scoreChart(plot, width, outcomes, {
      x:
        curve === 'byCount'
          ? {
              label: 'k, the topics kept for each document',
              tickFormat: 'd',
              ticks: Math.min(9, outcomes[0].byCount.length - 1),
            }
          : { label: 'The least score that is kept', ticks: 5 },
      score: 'Precision (solid) and recall (dashed)',
      marks: [
        plot.line(points, { ...line, y: 'precision', marker: 'dot' }),
        plot.line(points, { ...line, y: 'recall', strokeDasharray: '5 4' }),
      ],
    });
}

export function timeChart(outcomes: Outcome[]): ChartRecipe {
  const points = outcomes.map(({ indexer, f1, cost }) => ({
    indexer,
    seconds: ((cost.trainingMs ?? 0) + cost.taggingMs) / 1000,
    ...intervalOf(f1),
  }));
  return (plot, width) =>
    scoreChart(plot, width, [], {
      x: { label: 'Seconds to train and tag', zero: true, nice: true, insetRight: 40, ticks: 5 },
      score: 'Held-out F1, with its 95% interval',
      marks: [
        plot.ruleX(points, { x: 'seconds', y1: 'low', y2: 'high', stroke: colour, marker: 'tick' }),
        plot.dot(points, { x: 'seconds', y: 'mean', fill: colour, r: 4 }),
        plot.text(points, {
          x: 'seconds',
          y: 'mean',
          text: titleOf,
          fill: colour,
          textAnchor: 'start',
          dx: 7,
          dy: -5,
        }),
      ],
    });
}

export function learningChart(points: LearningPoint[]): ChartRecipe {
  const sorted = [...points].sort((first, second) => first.size - second.size);
  const sizes = [...new Set(sorted.map(({ size }) => size))];
  return (plot, width) =>
    scoreChart(plot, width, points, {
      // On Reuters an extractor's line would lie flat on the axis whatever its shape.
      isZoomed: true,
      x: { label: 'Training documents (log scale)', type: 'log' },
      score: 'Held-out F1, with its 95% interval',
      marks: [
        plot.axisX(sizes, { text: formatValue, labelAnchor: 'center', labelArrow: false }),
        plot.areaY(sorted, {
          x: 'size',
          y1: 'low',
          y2: 'high',
          z: 'indexer',
          fill: colour,
          fillOpacity: 0.15,
        }),
        plot.line(sorted, {
          x: 'size',
          y: 'mean',
          z: 'indexer',
          stroke: colour,
          strokeWidth: 2,
          marker: 'dot',
        }),
      ],
    });
}
