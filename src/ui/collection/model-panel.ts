import { html, nothing, type TemplateResult } from 'lit';
import { INDEXERS } from '../../indexers/registry.ts';
import type { TrainingRound } from '../../workers/collection/types.ts';
import { fileButton } from '../shared/file-button.ts';
import { formatPercent, formatValue } from '../shared/format.ts';
import { modelEntry } from './export-panel.ts';
import type { Workspace } from './workspace.ts';

const COLUMNS = ['Indexer', 'Trained on', 'Held out', 'Precision', 'Recall', 'F1 before', 'F1'];

function round({ indexer, trainedOn, heldOut, score, f1Before }: TrainingRound): TemplateResult {
  const shares = [score?.precision, score?.recall, f1Before, score?.f1];
  const cells = [
    ...[trainedOn, heldOut].map(formatValue),
    ...shares.map((share) => (share === undefined ? '–' : formatPercent(share))),
  ];
  return html`<tr><th scope="row">${INDEXERS[indexer].title}</th>${cells.map((cell) => html`<td class="number">${cell}</td>`)}</tr>`;
}

export function modelPanel(workspace: Workspace): TemplateResult {
  const { history, model } = workspace.state;
  const load = (file: File): unknown =>
    workspace.run('Reading the model', async () => {
      await workspace.client.loadModel(file);
      return `Loaded ${file.name}. Press Tag all to use it.`;
    });
  const rounds = html`<div class="scrolls entries" tabindex="0"><table>
      <tr>${COLUMNS.map((name) => html`<th scope="col" class="small">${name}</th>`)}</tr>
      ${history.map(round)}
    </table></div>
    <p class="small">
      Each training, oldest first, is scored on labelled documents that it did not see. Precision is the share of
      its topics that were right, recall the share of right topics that it found, and F1 joins the two.
      “F1 before” is that of the indexer before it, on the same documents.
    </p>`;
  return html`<div class="stack">
    ${history.length ? rounds : html`<p>A model is what training learns. One from another project or from <code>keyleaf train</code> can tag these documents too.</p>`}
    <ul class="entries">
      ${modelEntry(workspace)}
      <li class="row">
        <p class="grow"><strong>Use a model file</strong>${model ? html`<br /><span class="small">It replaces this project’s model.</span>` : nothing}</p>
        ${fileButton('Choose a model', load)}
      </li>
    </ul>
  </div>`;
}
