import { DEPTHS } from '../../../workers/lab/inside-limits.ts';
import type { GrownTree } from '../../../workers/lab/tree-study.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';

export function depthChart(trees: GrownTree[], depth: number): ChartRecipe {
  const curves = [
    { part: 'training', title: 'Training', stroke: 'var(--ink-soft)', strokeDasharray: '4 3' },
    { part: 'heldOut', title: 'Held out', stroke: 'var(--tint)', strokeDasharray: undefined },
  ] as const;
  const last = trees[trees.length - 1];
  const higher = last.training.f1 >= last.heldOut.f1 ? 'training' : 'heldOut';
  return (plot) => ({
    height: 260,
    marginTop: 28,
    marginBottom: 36,
    x: { type: 'point', domain: DEPTHS, label: 'Depth limit', padding: 0.3 },
    y: { domain: [0, 1], grid: true, label: 'F1', ticks: 5 },
    marks: [
      plot.ruleX([depth], { stroke: 'var(--rule)', strokeWidth: 14 }),
      ...curves.flatMap(({ part, title, stroke, strokeDasharray }) => {
        const at = { x: 'depth', y: (grown: GrownTree) => grown[part].f1 };
        return [
          plot.line(trees, { ...at, stroke, strokeDasharray, strokeWidth: 2 }),
          plot.dot(trees, { ...at, fill: stroke, r: 3 }),
          plot.text([last], {
            ...at,
            text: () => title,
            fill: stroke,
            textAnchor: 'end',
            dy: part === higher ? -13 : 15,
          }),
        ];
      }),
    ],
  });
}
