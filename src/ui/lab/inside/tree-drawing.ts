import type * as Plot from '@observablehq/plot';
import { type HierarchyNode, type HierarchyPointNode, hierarchy, tree } from 'd3-hierarchy';
import type { DrawnNode } from '../../../workers/lab/tree-study.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';

/** Its data is a place in the tree's nodes. */
type Node = HierarchyNode<number>;
type Placed = HierarchyPointNode<number>;

interface Labels {
  isOnPath(node: Node): boolean;
  /** Of the training documents that came here, those with the topic. */
  share(node: Node): number;
  counts(node: Node): string;
  caption(node: Node): string;
  /** What led here from the parent. */
  answer(node: Node): string;
}

const LONGEST_WORD = 14;
const BOX_HEIGHT = 46;
const LEVEL_HEIGHT = 84;
/** In pixels for each node of a level. */
const CELL_WIDTHS = { least: 72, most: 132 };
const CAPTION_SIZE = 14;
const LETTER_WIDTH = 0.62;
const OUTLINE = { rowHeight: 24, indent: 22, labelWidth: 220 };

const shorten = (word: string): string =>
  [...word].length > LONGEST_WORD ? `${[...word].slice(0, LONGEST_WORD - 1).join('')}…` : word;

function captionOf({ split, question, givesTopic }: DrawnNode, topic: string): string {
  if (!split || !question) return givesTopic ? `✓ ${shorten(topic)}` : '✗ other';
  const often = split.atLeast > 1 ? ` ≥ ${split.atLeast}` : '';
  return `${shorten(question.word)}${question.inOpening ? '*' : ''}${often}?`;
}

/** As boxes from the top down if they fit side by side, and otherwise as an outline. */
export function treeDrawing(nodes: DrawnNode[], path: number[], topic: string): ChartRecipe {
  const labels: Labels = {
    isOnPath: ({ data }) => path.includes(data),
    share: ({ data }) => nodes[data].positives / nodes[data].rows,
    counts: ({ data }) => `${nodes[data].positives} of ${nodes[data].rows}`,
    caption: ({ data }) => captionOf(nodes[data], topic),
    answer: ({ data, parent }) => (parent ? (nodes[parent.data].split?.yes === data ? 'yes' : 'no') : ''),
  };
  const children = (at: number): number[] => {
    const { split } = nodes[at];
    return split ? [split.yes, split.no] : [];
  };
  const root = tree<number>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation(() => 1)(hierarchy(0, children));
  const [left, right] = [Math.min, Math.max].map((extreme) =>
    extreme(...root.descendants().map(({ x }) => x)),
  );
  return (plot, width) => {
    const cell = Math.min(CELL_WIDTHS.most, width / (right - left + 1));
    if (cell < CELL_WIDTHS.least) return outline(plot, root.copy(), labels, width);
    const [centre, reach] = [(left + right) / 2, width / cell / 2];
    return {
      ...boxes(plot, root, labels, cell),
      x: { domain: [centre - reach, centre + reach], axis: null },
    };
  };
}

const lineStyle = ({ isOnPath }: Labels) => ({
  stroke: ({ target }: { target: Node }) => (isOnPath(target) ? 'var(--tint)' : 'var(--ink-soft)'),
  strokeWidth: ({ target }: { target: Node }) => (isOnPath(target) ? 3 : 1),
});

/** x counts cells, and y pixels. */
function boxes(plot: typeof Plot, root: Placed, labels: Labels, cell: number): Plot.PlotOptions {
  const [placed, edges] = [root.descendants(), root.links()];
  const half = BOX_HEIGHT / 2;
  const height = root.height * LEVEL_HEIGHT + BOX_HEIGHT + 8;
  const box = {
    x1: ({ x }: Placed) => x - 0.47,
    x2: ({ x }: Placed) => x + 0.47,
    y1: ({ y }: Placed) => y - half,
    y2: ({ y }: Placed) => y + half,
    r: 8,
  };
  const fitted = (text: (node: Node) => string, size: number) => ({
    x: 'x',
    y: 'y',
    text,
    fontSize: (node: Node) => Math.min(size, (0.88 * cell) / (LETTER_WIDTH * text(node).length)),
  });
  return {
    height,
    margin: 0,
    y: { domain: [height - half - 4, -half - 4], axis: null },
    opacity: { type: 'identity' },
    marks: [
      plot.link(edges, {
        x1: ({ source }) => source.x,
        y1: ({ source }) => source.y + half,
        x2: ({ target }) => target.x,
        y2: ({ target }) => target.y - half,
        curve: 'bump-y',
        ...lineStyle(labels),
      }),
      plot.rect(placed, {
        ...box,
        fill: 'var(--tint)',
        fillOpacity: (node) => 0.35 * labels.share(node),
        stroke: 'var(--rule)',
      }),
      plot.rect(placed.filter(labels.isOnPath), {
        ...box,
        fill: 'none',
        stroke: 'var(--tint)',
        strokeWidth: 2.5,
      }),
      plot.text(edges, {
        x: ({ source, target }) => (source.x + target.x) / 2,
        y: ({ source, target }) => (source.y + target.y) / 2,
        text: ({ target }) => labels.answer(target),
        fill: 'var(--ink-soft)',
        stroke: 'var(--sheet)',
        strokeWidth: 6,
      }),
      plot.text(placed, { ...fitted(labels.caption, CAPTION_SIZE), dy: -9, fontWeight: 600 }),
      plot.text(placed, { ...fitted(labels.counts, CAPTION_SIZE - 2), dy: 10 }),
    ],
  };
}

/** A row for each node. The document's way comes first, so that it shows without scrolling. */
function outline(plot: typeof Plot, root: Node, labels: Labels, width: number): Plot.PlotOptions {
  const { isOnPath, share, counts, caption, answer } = labels;
  const rows = new Map<Node, number>();
  root
    .sort((first, second) => +isOnPath(second) - +isOnPath(first))
    .eachBefore((node) => rows.set(node, rows.size));
  const indent = Math.min(OUTLINE.indent, (width - OUTLINE.labelWidth) / root.height);
  const at = { x: ({ depth }: Node) => 8 + depth * indent, y: (node: Node) => rows.get(node) };
  const nodes = [...rows.keys()];
  const text = (node: Node): string =>
    `${node.parent ? `${answer(node)} → ` : ''}${caption(node)}   ${counts(node)}`;
  const label = { ...at, text, dx: 11, fontSize: CAPTION_SIZE - 1, textAnchor: 'start' } as const;
  return {
    height: rows.size * OUTLINE.rowHeight,
    margin: 0,
    x: { domain: [0, width], axis: null },
    y: { domain: [rows.size - 0.5, -0.5], axis: null },
    opacity: { type: 'identity' },
    marks: [
      plot.link(root.links(), {
        x1: ({ source }) => at.x(source),
        y1: ({ source }) => at.y(source),
        x2: ({ target }) => at.x(target),
        y2: ({ target }) => at.y(target),
        curve: 'step-before',
        ...lineStyle(labels),
      }),
      plot.dot(nodes, { ...at, r: 5, fill: 'var(--sheet)' }),
      plot.dot(nodes, { ...at, r: 5, fill: 'var(--tint)', fillOpacity: share, stroke: 'var(--tint)' }),
      plot.text(nodes.filter(isOnPath), { ...label, fontWeight: 700 }),
      plot.text(
        nodes.filter((node) => !isOnPath(node)),
        label,
      ),
    ],
  };
}
