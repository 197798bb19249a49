import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../progress.ts';

/** A bar that fills `share` of its container. */
export function bar(share: number): TemplateResult {
  return html`<span class="bar" .style=${`width: ${100 * share}%`}></span>`;
}

export function progressBar({ stage, done, total }: Progress): TemplateResult {
  const percent = total ? Math.min(100, Math.floor((100 * done) / total)) : undefined;
  return html`<div class="progress">
    <p class="row apart small">
      <span>${stage}…</span>${percent === undefined ? nothing : html`<span class="number">${percent}%</span>`}
    </p>
    <div class="track" role="progressbar" aria-label=${stage} aria-valuenow=${percent ?? nothing}>
      ${percent === undefined ? html`<span class="bar"></span>` : bar(percent / 100)}
    </div>
  </div>`;
}

export function failure(message: string, retry: () => void): TemplateResult {
  return html`<div class="failure stack" role="alert">
    <p>${message}</p>
    <button class="button" @click=${retry}>Retry</button>
  </div>`;
}
