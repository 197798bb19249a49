import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { CollectionState } from '../../workers/collection/types.ts';
import { downloadProject } from './downloads.ts';
import { collectionStyles } from './styles.ts';
import { WorkspaceElement } from './workspace.ts';

function savingState({ saving, hasUnsavedWork, documents }: CollectionState): string {
  const names = {
    saving: 'Saving…',
    saved: 'Saved',
    failed: 'Not saved',
    off: hasUnsavedWork || !documents ? 'Not saved' : 'In a file',
  };
  return names[saving.status];
}

/** The project's name, whether it is saved, and the ways out. Fires `open` with a dialog's name. */
class ProjectBar extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      .bar-row { gap: var(--space-2) var(--space-3); }
      .name {
        flex: 1 1 9rem; margin-left: calc(-1 * var(--space-2)); border-color: transparent; background: none;
        text-overflow: ellipsis;
      }
      input.field.name { font: 600 var(--text-heading) var(--serif); }
      .name:hover, .name:focus { border-color: var(--rule); background: var(--sheet); }
      label { font-size: var(--text-small); cursor: pointer; }
      .state { padding: 1px var(--space-2); border-radius: 1rem; background: var(--wash); white-space: nowrap; }
      .state.unsaved { background: color-mix(in srgb, var(--series-0) 12%, var(--sheet)); color: var(--series-0); }
      .state.saved { color: var(--tint); }
      .failure { margin-top: var(--space-2); }
      @media (width < 40rem) { .saving { order: 1; width: 100%; } }
    `,
  ];

  #rename({ target }: Event): void {
    const { client, state } = this.workspace;
    const input = target as HTMLInputElement;
    const name = input.value.trim() || state.name;
    input.value = name;
    this.workspace.attempt(() => client.rename(state.id, name));
  }

  async #setSaving(on: boolean): Promise<void> {
    const { workspace } = this;
    const agreed =
      on ||
      workspace.state.saving.status === 'failed' ||
      (await workspace.ask({
        heading: 'Stop saving on this device?',
        detail: 'The saved copy is deleted. The project stays open until you close the page.',
        action: 'Delete the saved copy',
      }));
    if (agreed) await workspace.attempt(() => workspace.client.setSaving(on));
  }

  override render(): TemplateResult {
    const { state, job } = this.workspace;
    const { status, message } = state.saving;
    const label = savingState(state);
    const open = (detail: string) => () => this.dispatchEvent(new CustomEvent('open', { detail }));
    return html`<div class="bar-row row wrap">
        <input class="field name" aria-label="Project name" spellcheck="false" autocomplete="off" .value=${state.name} @change=${this.#rename} />
        <div class="saving row">
          <label class="row"><input
            type="checkbox" .checked=${live(status !== 'off')}
            @change=${({ target }: Event) => this.#setSaving((target as HTMLInputElement).checked)}
          />Save on this device</label>
          <span class="state small ${label === 'Not saved' ? 'unsaved' : status}">${label}</span>
        </div>
        <div class="row">
          <button class="button" ?disabled=${Boolean(job)} @click=${open('projects')}>Projects</button>
          <button class="button" ?disabled=${Boolean(job)} @click=${open('export')}>Export</button>
        </div>
      </div>
      ${
        status === 'failed'
          ? html`<div class="failure row wrap" role="alert">
            <p class="grow">${message}</p>
            <button class="button" @click=${() => this.#setSaving(true)}>Try again</button>
            <button class="button" @click=${() => downloadProject(this.workspace)}>Download the project</button>
          </div>`
          : nothing
      }`;
  }
}

customElements.define('project-bar', ProjectBar);
