import { initialState, Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { SavedProject, StorageUse } from '../../workers/collection/types.ts';
import { failure } from '../shared/feedback.ts';
import { fileButton } from '../shared/file-button.ts';
import { formatBytes, formatCount } from '../shared/format.ts';
import { collectionStyles } from './styles.ts';
import { type Workspace, WorkspaceElement } from './workspace.ts';

const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function openProjectFile(workspace: Workspace, file: File): Promise<void> {
  return workspace.replace('Opening the project', (options) =>
    workspace.client.openProjectFile(file, options),
  );
}

/** The projects that are saved on this device, and the space that Keyleaf takes there. */
class ProjectList extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      .stack { grid-template-columns: minmax(0, 1fr); }
      strong { display: block; }
      .space { width: 100%; padding-top: var(--space-3); border-top: 1px solid var(--rule); }
      .space p { flex: 1 1 14rem; }
    `,
  ];

  readonly #saved = new Task(this, {
    args: () => [this.workspace.state.saving.status, Boolean(this.workspace.job)] as const,
    // Not during a job: opening the database while it is being deleted would create it again.
    task: ([, isBusy]) => (isBusy ? initialState : this.workspace.client.savedProjects()),
  });

  readonly #space = new Task(this, {
    args: () => [this.#saved.value] as const,
    task: () => this.workspace.client.storageUse(),
  });

  async #delete({ id, name }: SavedProject): Promise<void> {
    const { workspace } = this;
    const detail =
      'Its documents, corrections and model are removed from this device. This cannot be undone.';
    if (!(await workspace.ask({ heading: `Delete “${name}”?`, detail, action: 'Delete the project' })))
      return;
    await workspace.attempt(() => workspace.client.deleteSaved(id));
    this.#saved.run();
  }

  async #deleteEverything(): Promise<void> {
    const { workspace } = this;
    const agreed = await workspace.ask({
      heading: 'Delete everything?',
      detail:
        'The open project, all saved projects, your own language packs and Keyleaf’s cached files are removed from this browser. Files that you downloaded stay. This cannot be undone.',
      action: 'Yes, delete everything',
    });
    if (!agreed) return;
    await workspace.rework('Deleting', async () => {
      workspace.query = {};
      await workspace.client.deleteEverything();
      return 'Everything that Keyleaf stored in this browser is deleted.';
    });
  }

  override render(): TemplateResult {
    const { workspace } = this;
    const { error, value: projects } = this.#saved;
    const startAnew = (): unknown =>
      workspace.replace('Closing the project', () => workspace.client.newProject());
    return html`<div class="stack">
      ${error instanceof Error ? failure(error.message, () => this.#saved.run()) : nothing}
      ${projects?.length === 0 ? html`<p class="small">No project is saved on this device.</p>` : nothing}
      ${projects?.length ? html`<ul class="entries" aria-label="Saved projects">${projects.map((project) => this.#entry(project))}</ul>` : nothing}
      <div class="row wrap">
        ${fileButton('Open a project file', (file) => openProjectFile(workspace, file))}
        ${workspace.isEmpty ? nothing : html`<button class="button" @click=${startAnew}>New project</button>`}
      </div>
      <div class="space row wrap">
        <p class="small">${this.#space.value && describe(this.#space.value)}</p>
        <button class="button danger" @click=${this.#deleteEverything}>Delete everything</button>
      </div>
    </div>`;
  }

  #entry(project: SavedProject): TemplateResult {
    const { workspace } = this;
    const { id, name, documents, savedAt } = project;
    const open = (): unknown =>
      workspace.replace('Opening the project', (options) => workspace.client.openSaved(id, options));
    return html`<li class="row">
      <p class="grow">
        <strong class="clipped">${name}</strong>
        <span class="small">${formatCount(documents, 'document')} · ${dates.format(savedAt)}</span>
      </p>
      ${id === workspace.state.id ? html`<span class="small">Open now</span>` : html`<button class="button primary" aria-label="Open ${name}" @click=${open}>Open</button>`}
      <button class="button quiet" aria-label="Delete ${name}" @click=${() => this.#delete(project)}>Delete</button>
    </li>`;
  }
}

function describe({ used, quota, mayBeEvicted }: StorageUse): string {
  const limit = quota ? ` of ${formatBytes(quota)}` : '';
  const space =
    used === undefined ? '' : `Keyleaf uses ${formatBytes(used)}${limit} here, language packs included. `;
  return mayBeEvicted
    ? `${space}The browser may clear saved projects when space runs short, so keep a project file too.`
    : `${space}The browser has agreed to keep saved projects until you delete them.`;
}

customElements.define('project-list', ProjectList);
