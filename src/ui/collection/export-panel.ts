import { html, type TemplateResult } from 'lit';
import { EXPORT_FORMATS, type ExportFormat } from '../../corpus/export/formats.ts';
import { icon } from '../shared/icons.ts';
import { download, downloadProject } from './downloads.ts';
import type { Workspace } from './workspace.ts';

function downloadEntry(title: string, summary: string, onPress: () => void): TemplateResult {
  return html`<li class="row">
    <p class="grow"><strong>${title}</strong><br /><span class="small">${summary}</span></p>
    <button class="button" aria-label="Download ${title}" @click=${onPress}>${icon('download')} Download</button>
  </li>`;
}

export function modelEntry(workspace: Workspace): TemplateResult | undefined {
  const summary =
    'For other projects and the command line. It holds words from the documents that it learned from, so guard it like them.';
  const save = (): unknown => download(workspace, () => workspace.client.exportModel());
  return workspace.state.model && downloadEntry('Model', summary, save);
}

export function exportPanel(workspace: Workspace): TemplateResult {
  const formats = (Object.keys(EXPORT_FORMATS) as ExportFormat[]).map((format) =>
    downloadEntry(EXPORT_FORMATS[format].title, EXPORT_FORMATS[format].summary, () =>
      download(workspace, (options) => workspace.client.exportTopics(format, options)),
    ),
  );
  const whole = 'Documents, corrections, vocabulary and model, to keep or to open on another machine.';
  return html`<div class="stack">
    <p class="small">Every document with its topics as they stand, less those that you rejected or banned.</p>
    <ul class="entries">${formats}</ul>
    <h3 class="eyebrow">To go on working</h3>
    <ul class="entries">${downloadEntry('Project file', whole, () => downloadProject(workspace))}${modelEntry(workspace)}</ul>
  </div>`;
}
