import type { Markish, PlotOptions } from '@observablehq/plot';
import type { MethodCoverage } from '../../../evaluation/coverage/types.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';
import { lookOf } from './methods.ts';

const HEIGHT = 290;
const MARGIN = 36;
const KEY_WIDTH = 124;
const KEY_HEIGHT = 18;
const SAMPLE_WIDTH = 20;

export function coverageAgainstK(methods: MethodCoverage[], k: number): ChartRecipe {
  return curves(methods, k, { label: 'k, the words that a method may give' }, (_, place) => place + 1);
}

export function coverageAgainstRecall(methods: MethodCoverage[], k: number): ChartRecipe {
  return curves(
    methods.filter(({ recallCurve }) => recallCurve),
    k,
    { label: 'Recall of the best k for each document', zero: true, nice: true },
    ({ recallCurve }, place) => recallCurve?.[place],
  );
}

/** A line for each method with a dot at the chosen k, under a key that is part of the SVG. */
function curves(
  methods: MethodCoverage[],
  k: number,
  x: PlotOptions['x'],
  xOf: (method: MethodCoverage, place: number) => number | undefined,
): ChartRecipe {
  return (plot, width) => {
    const perRow = Math.max(1, Math.floor((width - MARGIN) / KEY_WIDTH));
    const keyHeight = KEY_HEIGHT * Math.ceil(methods.length / perRow);
    const marks = methods.flatMap((method, index): Markish[] => {
      const { title, colour, dashes } = lookOf(method.name);
      const points = method.coverageCurve.map((coverage, place) => [xOf(method, place), coverage]);
      const line = { stroke: colour, strokeDasharray: dashes, strokeWidth: method.isYardstick ? 1.5 : 2.5 };
      const dx = KEY_WIDTH * (index % perRow);
      const dy = KEY_HEIGHT * Math.floor(index / perRow) - keyHeight - 26;
      const key = { frameAnchor: 'top-left', dx, dy } as const;
      const shape = { draw: (path: CanvasPath) => [path.moveTo(0, 0), path.lineTo(SAMPLE_WIDTH, 0)] };
      return [
        plot.line(points, line),
        plot.dot([points[k - 1]], { fill: colour, r: 4 }),
        plot.vector([0], { ...key, ...line, shape, anchor: 'start' }),
        plot.text([title], { ...key, dx: dx + SAMPLE_WIDTH + 5, lineAnchor: 'middle', fill: colour }),
      ];
    });
    return {
      height: HEIGHT + keyHeight,
      marginTop: keyHeight + 36,
      marginLeft: MARGIN,
      marginBottom: 40,
      x: { labelAnchor: 'center', labelArrow: false, ticks: 6, ...x },
      y: { label: null, domain: [0, 1], grid: true, ticks: 5 },
      marks: [plot.text(['Coverage'], { frameAnchor: 'top-left', dx: -MARGIN, dy: -22 }), marks],
    };
  };
}
