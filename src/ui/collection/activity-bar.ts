import { css, html, nothing, type TemplateResult } from 'lit';
import { progressBar } from '../shared/feedback.ts';
import { icon } from '../shared/icons.ts';
import { collectionStyles } from './styles.ts';
import { WorkspaceElement } from './workspace.ts';

/** The job under way with its Cancel, then how it went. */
class ActivityBar extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      .message {
        gap: var(--space-3); min-height: calc(var(--control-height) + var(--space-2));
        padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3); border-radius: var(--radius);
        font-size: var(--text-small); overflow-wrap: anywhere;
      }
      .message:not(.failure) { background: color-mix(in srgb, var(--tint) 10%, var(--sheet)); }
      .progress { gap: var(--space-1); }
    `,
  ];

  override render(): TemplateResult {
    const { job, notice, failure, dismiss } = this.workspace;
    const close = html`<button class="button quiet" aria-label="Dismiss" @click=${dismiss}>${icon('close')}</button>`;
    return html`
      ${job ? html`<div class="message row">${progressBar(job.progress)}<button class="button" @click=${job.cancel}>Cancel</button></div>` : nothing}
      ${
        failure
          ? html`<div class="message failure row" role="alert">
            <p class="grow">${failure.message}</p>${failure.retry && html`<button class="button" @click=${failure.retry}>Retry</button>`}${close}
          </div>`
          : nothing
      }
      <div role="status">${notice && !failure ? html`<div class="message row"><p class="grow">${notice}</p>${close}</div>` : nothing}</div>`;
  }
}

customElements.define('activity-bar', ActivityBar);
