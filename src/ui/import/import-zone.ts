import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { CollectionOptions } from '../../corpus/collection.ts';
import { extensionOf, isSystemName } from '../../corpus/input-file.ts';
import type { TableGroup } from '../../corpus/tables/groups.ts';
import type { TableLayout } from '../../corpus/tables/layout.ts';
import type { ChosenFile } from '../../workers/chosen-file.ts';
import { progressBar } from '../shared/feedback.ts';
import { onChosen } from '../shared/file-button.ts';
import { zoneStyles } from '../shared/file-zone.ts';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import { droppedFiles, pickedFiles, tablesAmong } from './chosen-files.ts';
import './table-preview.ts';
import { WorkerTask } from '../shared/task.ts';

export interface ImportChoice {
  files: ChosenFile[];
  options: Pick<CollectionOptions, 'folderTopics' | 'tables'>;
}

export type ImportEvent = CustomEvent<ImportChoice>;

/** What the user is asked about before the import. */
interface Review {
  files: ChosenFile[];
  groups: TableGroup[];
  subfolders: string[];
  hasZip: boolean;
  /** Only those that the user changed. */
  layouts: Map<TableGroup, TableLayout>;
}

const GROUPS_AT_A_TIME = 5;
const FOLDERS_NAMED = 6;

/**
 * Takes files and folders, dropped or chosen. It asks about tables and subfolders where there are any, and
 * then fires `import` with an `ImportChoice`. Its children replace the invitation.
 */
export class ImportZone extends LitElement {
  static override styles = [
    baseStyles,
    zoneStyles,
    css`
      .zone { justify-items: center; padding: var(--space-6) var(--space-4); border-width: 2px; text-align: center; }
      :host([compact]) .zone { justify-items: start; padding: var(--space-3); border-width: 1px; text-align: start; }
      .zone > .small { max-width: 36rem; }
      .buttons { flex-wrap: wrap; }
      .review { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-4); padding: var(--space-5); }
      .review > .button { justify-self: start; }
      .review h2:focus { outline: none; }
      label.row { align-items: baseline; overflow-wrap: anywhere; }
      input { accent-color: var(--tint); }
      button:disabled { opacity: 0.5; cursor: default; }
      @media (width < 40rem) { .review { padding: var(--space-3); } }
    `,
  ];
  static override properties = {
    compact: { type: Boolean, reflect: true },
    disabled: { type: Boolean },
    isOver: { state: true },
    found: { state: true },
    notice: { state: true },
    review: { state: true },
    groupsShown: { state: true },
  };
  declare compact?: boolean;
  declare disabled?: boolean;
  declare isOver?: boolean;
  /** Files found so far in dropped folders. */
  declare found?: number;
  declare notice?: string;
  declare review?: Review;
  declare groupsShown: number;
  readonly #previewing = new WorkerTask(this);
  #walk?: AbortController;

  /** For a view that takes drops anywhere. Call it during the `drop` event. */
  async takeDrop(transfer: DataTransfer): Promise<void> {
    if (this.disabled || !transfer.types.includes('Files')) return;
    this.#walk?.abort();
    const walk = new AbortController();
    this.#walk = walk;
    this.found = 0;
    const onFound = (count: number): void => {
      if (!walk.signal.aborted) this.found = count;
    };
    const files = await droppedFiles(transfer, onFound, walk.signal).catch((error: Error) => {
      if (!walk.signal.aborted) this.notice = `The folder could not be read: ${error.message}`;
    });
    if (walk.signal.aborted) return;
    this.#stopWalk();
    if (files) await this.#take(files);
  }

  #stopWalk(): void {
    this.#walk?.abort();
    this.found = undefined;
  }

  async #take(files: ChosenFile[]): Promise<void> {
    this.review = undefined;
    this.#previewing.cancel();
    this.notice = files.length === 0 ? 'There are no files in that folder.' : undefined;
    if (this.notice) return;
    const tables = tablesAmong(files);
    const paths = files.filter(({ file }) => !isSystemName(file.name)).map(({ path }) => path);
    const isPlain = tables.length === 0 && !paths.some((path) => path.includes('/'));
    const survey = isPlain
      ? { groups: [], subfolders: [] }
      : await this.#previewing.run('Looking at the files', async (api, report) => ({
          groups: await api.groupTables(tables, report),
          subfolders: await api.subfolders(paths),
        }));
    if (!survey) return;
    const { groups, subfolders } = survey;
    const hasZip = files.some(({ path }) => extensionOf(path) === 'zip');
    if (groups.length === 0 && subfolders.length === 0 && !hasZip) return this.#fire({ files, options: {} });
    this.review = { files, groups, subfolders, hasZip, layouts: new Map() };
    this.groupsShown = GROUPS_AT_A_TIME;
    await this.updateComplete;
    this.renderRoot.querySelector('h2')?.focus();
  }

  #confirm({ files, layouts }: Review): void {
    const folderTopics = this.renderRoot.querySelector<HTMLInputElement>('#folder-topics')?.checked;
    const tables = [...layouts].flatMap(([{ paths }, layout]) => paths.map((path) => [path, layout]));
    this.review = undefined;
    this.#fire({ files, options: { folderTopics, tables: Object.fromEntries(tables) } });
  }

  #fire(detail: ImportChoice): void {
    this.dispatchEvent(new CustomEvent('import', { detail }));
  }

  #onDrag(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    this.isOver = event.type === 'dragover' && !this.disabled;
    if (event.type === 'drop' && event.dataTransfer) this.takeDrop(event.dataTransfer);
  }

  readonly #onChoice = onChosen((files) => this.#take(pickedFiles(files)));

  override render(): TemplateResult {
    return html`<div @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}>
      ${this.review ? this.#review(this.review) : this.#invitation()}
      <input id="files" type="file" hidden multiple @change=${this.#onChoice} />
      <input id="folder" type="file" hidden webkitdirectory @change=${this.#onChoice} />
    </div>`;
  }

  #invitation(): TemplateResult {
    const choose = (id: string) => (): void => this.renderRoot.querySelector<HTMLElement>(id)?.click();
    return html`<div class="zone stack ${this.isOver ? 'over' : ''}">
      <slot>${this.compact ? html`<p>Drop files or folders here.</p>` : html`<h2>Drop files or folders here</h2>`}</slot>
      <div class="buttons row">
        <button class="button ${this.compact ? '' : 'primary'}" ?disabled=${this.disabled} @click=${choose('#files')}>Choose files</button>
        <button class="button" ?disabled=${this.disabled} @click=${choose('#folder')}>Choose a folder</button>
      </div>
      ${this.compact ? nothing : html`<p class="small">Text, Markdown, HTML, PDF and Word; CSV, Excel and JSON; Maui's and Annif's corpora; zips of these. They are read on this device.</p>`}
      ${
        this.found === undefined
          ? this.#previewing.render()
          : html`${progressBar({ stage: `Found ${formatCount(this.found, 'file')}`, done: 0 })}
            <button class="button" @click=${this.#stopWalk}>Cancel</button>`
      }
      ${this.notice ? html`<p class="failure" role="alert">${this.notice}</p>` : nothing}
    </div>`;
  }

  #review(review: Review): TemplateResult {
    const { files, groups, subfolders, hasZip, layouts } = review;
    const hidden = groups.length - this.groupsShown;
    const preview = (group: TableGroup): TemplateResult =>
      html`<table-preview
        .group=${group}
        .file=${files.find(({ path }) => path === group.paths[0])}
        @layout=${({ detail }: CustomEvent<TableLayout>) => layouts.set(group, detail)}
      ></table-preview>`;
    const showMore = (): void => {
      this.groupsShown += GROUPS_AT_A_TIME;
    };
    const cancel = (): void => {
      this.review = undefined;
    };
    return html`<section class="review sheet" aria-labelledby="heading">
      <h2 id="heading" tabindex="-1">Check before importing</h2>
      ${subfolders.length > 0 || hasZip ? folderChoice(subfolders) : nothing}
      ${groups.slice(0, this.groupsShown).map(preview)}
      ${hidden > 0 ? html`<button class="button" @click=${showMore}>Show more (${formatCount(hidden, 'other layout')})</button>` : nothing}
      <div class="buttons row">
        <button class="button primary" ?disabled=${this.disabled} @click=${() => this.#confirm(review)}>Import ${formatCount(files.length, 'file')}</button>
        <button class="button" @click=${cancel}>Cancel</button>
      </div>
    </section>`;
  }
}

function folderChoice(subfolders: string[]): TemplateResult {
  const others = subfolders.length - FOLDERS_NAMED;
  const named = subfolders.slice(0, FOLDERS_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
  return html`<label class="row">
    <input id="folder-topics" type="checkbox" />
    <span>Subfolders are topics<br /><span class="small">Each document gets the names of the folders that it is in${named ? `: ${named}` : ', inside the zip'}.</span></span>
  </label>`;
}

customElements.define('import-zone', ImportZone);
