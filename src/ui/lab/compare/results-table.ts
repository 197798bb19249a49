import { css, html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../../../corpus/export/csv.ts';
import type { IndexerName } from '../../../indexers/registry.ts';
import type { Outcome } from '../../../workers/lab/compare.ts';
import { bar } from '../../shared/feedback.ts';
import { accentOf } from '../../shared/indexer-colour.ts';
import type { Job } from './comparison.ts';
import { bestOf, MEASURE_GROUPS, type Measure, titleOf } from './measures.ts';
import { PUBLISHED_CORPORA } from './published.ts';

export interface Opened {
  indexer: IndexerName;
  measure: Measure;
}

export const tableStyles = css`
  .results { table-layout: fixed; min-width: calc(14rem + var(--columns) * 6.5rem); }
  .results thead td { width: 14rem; }
  .results :is(th, td) { padding-block: 0.1875rem; }
  .results thead th { font-size: var(--text-body); }
  .results th[scope='row'] { position: sticky; left: 0; background: var(--sheet); font-weight: 400; }
  .results th[scope='rowgroup'] { padding-top: var(--space-3); }
  .results th[scope='rowgroup'] span { position: sticky; left: var(--space-2); }
  .results .track { height: 3px; margin-top: 2px; }
  .results .track.idle { background: none; }
  .results .track .bar { background: var(--accent); }
  .results .track:not([aria-valuenow]) .bar { animation: none; }
  .figure { text-decoration: underline dotted var(--ink-soft); text-underline-offset: 0.25em; }
  .figure:hover { color: var(--accent); text-decoration-style: solid; }
  .published > * { color: var(--ink-soft); font-size: var(--text-small); font-style: italic; }
  .results .published th[scope='row'] { padding-left: var(--space-5); }
  /* A measure's name goes above its figures, so that five indexers fit side by side. */
  @media (width < 40rem) {
    .results, .results :is(thead, tbody) { display: block; min-width: calc(var(--columns) * 3.75rem); }
    .results tr { display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); border-bottom: 1px solid var(--rule); }
    .results tr > :is(th, td) { padding-inline: 1px; border: 0; }
    .results tr > .number { font-size: 0.6875rem; text-align: center; white-space: normal; }
    .results .indexer { white-space: normal; }
    .results thead td { display: none; }
    .results tbody th { grid-column: 1 / -1; font-size: var(--text-small); }
    .results .published th[scope='row'] { padding-left: 1px; }
    .figure { min-height: 1.5rem; padding-inline: var(--space-1); }
  }
`;

/** The thesis's values for a measure: a row for each of its corpora. */
function publishedRows({ published }: Measure, jobs: Job[]): string[][] {
  if (!published) return [];
  return PUBLISHED_CORPORA.map((corpus, at) => [
    `Thesis, its ${corpus} corpus`,
    ...jobs.map(({ entry }) => published[entry.indexer]?.[at] ?? ''),
  ]);
}

export function resultRows(jobs: Job[], outcomes: Outcome[], withThesis: boolean): Cell[][] {
  const best = bestOf(outcomes);
  const rows = Object.values(MEASURE_GROUPS)
    .flat()
    .flatMap((measure) => [
      [measure.name, ...jobs.map(({ outcome }) => outcome && measure.cell(outcome, best))],
      ...(withThesis ? publishedRows(measure, jobs) : []).map(([name, ...cells]) => [
        `${measure.name}: ${name}`,
        ...cells,
      ]),
    ]);
  return [['Measure', ...jobs.map(({ entry }) => titleOf(entry))], ...rows];
}

function heading({ entry, progress, outcome, failure }: Job): TemplateResult {
  const busy = !outcome && !failure && progress;
  return html`<th scope="col" class="number" .style=${accentOf(entry.indexer)}>
    <span class="indexer">${titleOf(entry)}</span>
    <div class="track ${busy ? '' : 'idle'}" title=${busy ? busy.stage : nothing}>
      ${busy ? bar(busy.total ? busy.done / busy.total : 0) : nothing}
    </div>
  </th>`;
}

export function resultsTable(
  jobs: Job[],
  outcomes: Outcome[],
  withThesis: boolean,
  open: (opened: Opened) => void,
): TemplateResult {
  const best = bestOf(outcomes);
  const cell = (measure: Measure, { entry: { indexer }, outcome }: Job): TemplateResult =>
    html`<td class="number" .style=${accentOf(indexer)}>${
      outcome
        ? html`<button class="figure" aria-haspopup="dialog" @click=${() => open({ indexer, measure })}>${measure.cell(outcome, best)}</button>`
        : html`<span class="small">·</span>`
    }</td>`;
  const published = ([name, ...cells]: string[]): TemplateResult =>
    html`<tr class="published"><th scope="row">${name}</th>${cells.map((text) => html`<td class="number">${text}</td>`)}</tr>`;
  const rows = (measure: Measure): TemplateResult =>
    html`<tr><th scope="row">${measure.name}</th>${jobs.map((job) => cell(measure, job))}</tr>
      ${withThesis ? publishedRows(measure, jobs).map(published) : nothing}`;
  return html`<div class="scroll"><table class="results" aria-label="Results" .style=${`--columns: ${jobs.length}`}>
    <thead><tr><td></td>${jobs.map(heading)}</tr></thead>
    ${Object.entries(MEASURE_GROUPS).map(
      ([name, measures]) => html`<tbody>
        <tr><th scope="rowgroup" colspan=${jobs.length + 1}><span class="eyebrow">${name}</span></th></tr>
        ${measures.map(rows)}
      </tbody>`,
    )}
  </table></div>`;
}
