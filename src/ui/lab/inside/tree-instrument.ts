import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Span } from '../../../text/analysis.ts';
import type { TreeLook } from '../../../workers/lab/inside.ts';
import { DEPTHS, SMALL_SAMPLE } from '../../../workers/lab/inside-limits.ts';
import type { Learner } from '../../../workers/lab/tree-study.ts';
import { formatCount, formatDuration } from '../../shared/format.ts';
import '../../shared/plot-chart.ts';
import { OPENING_WORDS } from '../../../indexers/per-topic/columns.ts';
import { selectField } from '../controls.ts';
import { depthChart } from './depth-chart.ts';
import { step } from './parts.ts';
import { type Bench, PRUNINGS } from './settings.ts';
import { treeDrawing } from './tree-drawing.ts';

const LEARNER_TITLES: Record<Learner, string> = { sparse: 'Keyleaf', 'ml-cart': 'ml-cart' };
const LEARNERS = [
  ['all', 'Keyleaf, all documents'],
  ['sparse', `Keyleaf, ${SMALL_SAMPLE} documents`],
  ['ml-cart', `ml-cart, ${SMALL_SAMPLE} documents`],
] as const;
const ROLES = {
  training: 'The tree learned from this document.',
  heldOut: 'This document was held out.',
};

export const TREE_ANSWERS = {
  'How does a tree decide?':
    'Each node asks whether the text has a word, and the answer leads to the next node. The learner picks the question that best parts the documents with the topic from the rest, then does the same on each side. Every topic has a tree of its own.',
  'What is overfitting?':
    'A deep tree starts to ask about words that only happened to be in a few training documents. Its training score keeps rising, while its score on held-out documents, which it never saw, stalls or falls. F1 joins precision and recall in one number.',
  'What does pruning do?':
    'It cuts off the questions that save too few mistakes on the training documents. The tree gets smaller and its training score falls. The held-out score gains only if those questions were noise, so try several topics. Keyleaf’s own default is 2.',
  'How does ml-cart differ?':
    'It is a textbook learner from a library, which splits by Gini impurity and is given the 50 most telling word counts. Keyleaf’s splits by information gain, considers every word, and favours the words of the topic’s name.',
};

function slider(
  label: string,
  stops: number[],
  value: number,
  onInput: (value: number) => void,
): TemplateResult {
  const take = ({ target }: Event): void => onInput(stops[(target as HTMLInputElement).valueAsNumber]);
  return html`<label class="field"><span>${label} <b aria-hidden="true">${value}</b></span>
    <input type="range" max=${stops.length - 1} aria-valuetext=${value} .value=${live(String(stops.indexOf(value)))} @input=${take} />
  </label>`;
}

export function treeControls({ settings, change }: Bench, look?: TreeLook): TemplateResult {
  const topics = look?.topics.map(({ label, documents }, at) => [at + 1, `${label} (${documents})`] as const);
  return html`${look && topics ? selectField('Topic', topics, Math.min(topics.length, settings.topic), (topic) => change({ topic, document: 0 })) : nothing}
    ${selectField('Learner', LEARNERS, settings.learner, (learner) => change({ learner }))}
    ${slider('Depth', DEPTHS, settings.depth, (depth) => change({ depth }))}
    ${slider('Pruning', PRUNINGS, settings.pruning, (pruning) => change({ pruning }))}`;
}

export function treeInstrument(
  { specimen, role, topics, topic, sizes, examples, growths }: TreeLook,
  { settings, change }: Bench,
  textCard: (heading: string, note: string, spans: Span[], action?: TemplateResult) => TemplateResult,
): TemplateResult {
  const { label } = topics[topic - 1];
  const growth = growths.find(({ learner }) => learner === settings.learner) ?? growths.at(0);
  if (!growth) {
    return html`<p class="note" role="status">Too few of these ${sizes.training} documents have “${label}”. Choose a commoner topic, or all documents.</p>`;
  }
  const stop = DEPTHS.indexOf(settings.depth);
  const grown = growth.trees[stop];
  const { nodes, descent } = grown;
  const verdict = nodes[descent.path[descent.path.length - 1]].givesTopic ? 'gives' : 'does not give';
  const next = examples.find((number) => number > specimen.number) ?? examples.at(0);
  const scores = growths.flatMap(({ learner, trees }) =>
    (['training', 'heldOut'] as const).map((part) => ({
      title: `${LEARNER_TITLES[learner]}, ${part === 'training' ? 'training' : 'held out'}`,
      ...trees[stop][part],
    })),
  );
  const costs = growths.map(
    ({ learner, trees }) =>
      `${LEARNER_TITLES[learner]} grew ${formatCount(trees[stop].nodes.length, 'node')} in ${formatDuration(trees[stop].milliseconds)}.`,
  );
  return html`<div class="split">
      <div class="card">
        <plot-chart class="tree" heading="The tree for “${label}”"
          description="A decision tree of ${formatCount(nodes.length, 'node')}. The document's way through it is listed below."
          .recipe=${guard([grown], () => treeDrawing(nodes, descent.path, label))}></plot-chart>
        <p class="small">Each node counts the training documents with the topic, of all that came there. The bold line is the
          document below. A star asks only about the first ${OPENING_WORDS} words. A tree too wide for its place is drawn as an outline.</p>
      </div>
      <div class="panel">
        <div class="card">
          <plot-chart heading="Score against depth" description="F1 on training and held-out documents at each depth limit."
            .recipe=${guard([grown], () => depthChart(growth.trees, settings.depth))}></plot-chart>
        </div>
        ${step(
          `Scores at depth ${settings.depth}`,
          `${formatCount(sizes.training, 'training document')}; ${sizes.heldOut} held out, ${examples.length} of them with the topic. ${costs.join(' ')}`,
          [
            { title: 'Documents', value: ({ title }) => title },
            { title: 'Precision', value: ({ precision }) => precision },
            { title: 'Recall', value: ({ recall }) => recall },
            { title: 'F1', value: ({ f1 }) => f1 },
          ],
          scores,
        )}
      </div>
    </div>
    <div class="columns pairs">
      ${textCard(
        'Follow a document',
        `${role ? ROLES[role] : ''} The words that the tree asked about are marked.`,
        descent.spans,
        next
          ? html`<button class="button" @click=${() => change({ document: next })}>Next with the topic</button>`
          : undefined,
      )}
      ${step(
        `The tree ${verdict} it “${label}”`,
        descent.steps.note ?? '',
        [
          { title: 'Question', value: (row) => row.label },
          { title: 'Training documents', value: ({ detail = '' }) => detail },
          { title: 'Score', value: ({ value = 0 }) => value, bar: 'share' },
        ],
        descent.steps.rows,
      )}
    </div>`;
}
