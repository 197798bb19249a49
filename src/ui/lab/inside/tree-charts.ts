import { type HierarchyPointNode, hierarchy, tree } from 'd3-hierarchy';
import { DEPTHS } from '../../../workers/lab/inside-limits.ts';
import type { DrawnNode, GrownTree } from '../../../workers/lab/tree-study.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';

const BOX = { width: 116, height: 48 };
const CELL = { width: 126, height: 80 };
const LONGEST_WORD = 13;

const shorten = (word: string): string =>
  [...word].length > LONGEST_WORD ? `${[...word].slice(0, LONGEST_WORD - 1).join('')}…` : word;

function captionOf({ split, question, givesTopic }: DrawnNode, topic: string): string {
  if (!split || !question) return givesTopic ? `✓ ${shorten(topic)}` : '✗ no';
  return `${shorten(question.word)}${question.inOpening ? '*' : ''}${split.atLeast > 1 ? ` ≥ ${split.atLeast}` : ''}?`;
}

/** In pixels, from the top. Yes goes left, so that the long chain of noes grows away from the page's edge. */
export function treeDrawing(nodes: DrawnNode[], path: number[], topic: string): ChartRecipe {
  const children = (at: number): number[] => {
    const { split } = nodes[at];
    return split ? [split.yes, split.no] : [];
  };
  const layout = tree<number>()
    .nodeSize([CELL.width, CELL.height])
    .separation(() => 1);
  const root = layout(hierarchy(0, children));
  const placed = root.descendants();
  const edges = root.links();
  type Placed = HierarchyPointNode<number>;
  const isOnPath = ({ data }: Placed): boolean => path.includes(data);
  const share = ({ data }: Placed): number => nodes[data].positives / nodes[data].rows;
  const [left, right] = [Math.min, Math.max].map((extreme) => extreme(...placed.map(({ x }) => x)));
  const height = root.height * CELL.height + BOX.height + 8;
  const box = {
    x1: ({ x }: Placed) => x - BOX.width / 2,
    x2: ({ x }: Placed) => x + BOX.width / 2,
    y1: ({ y }: Placed) => y - BOX.height / 2,
    y2: ({ y }: Placed) => y + BOX.height / 2,
    r: 8,
  };
  return (plot, room) => {
    const width = Math.max(room, right - left + CELL.width);
    const start = (left + right - width) / 2;
    const top = -BOX.height / 2 - 4;
    const lines = (isTaken: boolean) =>
      plot.link(
        edges.filter(({ target }) => isOnPath(target) === isTaken),
        {
          x1: ({ source }) => source.x,
          y1: ({ source }) => source.y + BOX.height / 2,
          x2: ({ target }) => target.x,
          y2: ({ target }) => target.y - BOX.height / 2,
          curve: 'bump-y',
          stroke: isTaken ? 'var(--tint)' : 'var(--ink-soft)',
          strokeWidth: isTaken ? 3 : 1,
        },
      );
    return {
      width,
      height,
      margin: 0,
      x: { domain: [start, start + width], axis: null },
      y: { domain: [top + height, top], axis: null },
      opacity: { type: 'identity' },
      marks: [
        lines(false),
        lines(true),
        plot.rect(placed, {
          ...box,
          fill: 'var(--tint)',
          fillOpacity: (node) => 0.35 * share(node),
          stroke: 'var(--rule)',
        }),
        plot.rect(placed.filter(isOnPath), { ...box, fill: 'none', stroke: 'var(--tint)', strokeWidth: 2.5 }),
        plot.text(edges, {
          x: ({ source, target }) => (source.x + target.x) / 2,
          y: ({ source, target }) => (source.y + target.y) / 2,
          text: ({ source, target }) => (nodes[source.data].split?.yes === target.data ? 'yes' : 'no'),
          fill: 'var(--ink-soft)',
          stroke: 'var(--sheet)',
          strokeWidth: 6,
        }),
        plot.text(placed, {
          x: 'x',
          y: 'y',
          dy: -9,
          fontSize: 13,
          fontWeight: 600,
          text: ({ data }) => captionOf(nodes[data], topic),
        }),
        plot.text(placed, {
          x: 'x',
          y: 'y',
          dy: 10,
          text: ({ data }) => `${nodes[data].positives} of ${nodes[data].rows}`,
        }),
      ],
    };
  };
}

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
