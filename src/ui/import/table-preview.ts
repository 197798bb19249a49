import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Document } from '../../corpus/document.ts';
import type { TableGroup } from '../../corpus/tables/groups.ts';
import type { TableLayout } from '../../corpus/tables/layout.ts';
import type { TablePreview } from '../../corpus/tables/table.ts';
import type { ChosenFile } from '../../workers/chosen-file.ts';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import { WorkerTask } from '../shared/task.ts';

const ROLES = { '': 'Ignore', text: 'Text', title: 'Title', topics: 'Topics', id: 'Id', split: 'Split' };
type Role = keyof typeof ROLES;

const SEPARATORS = [
  [';', 'Semicolons'],
  [',', 'Commas'],
  ['|', 'Vertical bars'],
  ['/', 'Slashes'],
  [' ', 'Spaces'],
  ['\t', 'Tabs'],
  ['\n', 'Line breaks'],
  ['', 'Nothing: one topic a cell'],
];

/** The start of tables that share their columns, and how it will be read. It fires `layout` with each correction. */
class TablePreviewElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); padding-top: var(--space-4); border-top: 1px solid var(--rule); }
      h3 { font: 600 var(--text-body) var(--sans); overflow-wrap: anywhere; }
      h3 .small { font-weight: 400; }
      .scroller { overflow-x: auto; border: 1px solid var(--rule); border-radius: var(--radius); }
      table { min-width: 100%; border-collapse: collapse; font-size: var(--text-small); }
      th, td { max-width: 14rem; padding: var(--space-1) var(--space-3); overflow: hidden; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
      th { padding-block: var(--space-2); }
      td { border-top: 1px solid var(--wash); color: var(--ink-soft); }
      .used { background: color-mix(in srgb, var(--tint) 8%, transparent); color: var(--ink); }
      th select.button { display: block; margin-top: var(--space-1); }
      select.button, input.button { color: inherit; font-family: inherit; }
      input.button { width: 4.5rem; }
      .settings { flex-wrap: wrap; gap: var(--space-2) var(--space-5); }
      ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: var(--space-2); }
      ol > li { display: grid; align-content: start; gap: var(--space-1); padding: var(--space-3); border-radius: var(--radius); background: var(--paper); overflow-wrap: anywhere; }
      .excerpt { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; }
      ul { display: flex; flex-wrap: wrap; gap: var(--space-1); }
      ul li { padding: 0 var(--space-2); border: 1px solid var(--tint); border-radius: 1rem; color: var(--tint); font-size: var(--text-small); }
    `,
  ];
  static override properties = { group: {}, file: {}, preview: { state: true } };
  declare group: TableGroup;
  /** The group's first table. */
  declare file: ChosenFile;
  declare preview: TablePreview;
  readonly #task = new WorkerTask(this);

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('group')) this.preview = this.group.preview;
  }

  /** A new header row has other columns, so the rest is guessed again. */
  async #change(layout: TableLayout | Pick<TableLayout, 'headerRow'>): Promise<void> {
    if ('text' in layout) this.#show({ ...this.preview, layout });
    const preview = await this.#task.run('Reading the table', (api) => api.previewTable(this.file, layout));
    if (preview) this.#show(preview);
  }

  #show(preview: TablePreview): void {
    this.preview = preview;
    this.dispatchEvent(new CustomEvent('layout', { detail: preview.layout }));
  }

  override render(): TemplateResult {
    const { columns, rows, layout, documents, problem } = this.preview;
    const [path, ...others] = this.group.paths;
    const classes = columns.map((column) => (roleOf(layout, column) ? 'used' : ''));
    return html`<section aria-labelledby="name">
      <h3 id="name">${path}${others.length > 0 ? html` <span class="small">and ${formatCount(others.length, 'other table')} with these columns</span>` : nothing}</h3>
      <div class="scroller">
        <table>
          <thead><tr>${columns.map((column, index) => html`<th scope="col" class=${classes[index]}>${column}${this.#roleMenu(column)}</th>`)}</tr></thead>
          <tbody>${rows.map((cells) => html`<tr>${cells.map((cell, index) => html`<td class=${classes[index]}>${cell}</td>`)}</tr>`)}</tbody>
        </table>
      </div>
      <div class="settings row">${this.#separatorMenu()}${layout.headerRow === undefined ? nothing : this.#headerField()}</div>
      ${problem ? html`<p class="failure" role="alert">${problem}</p>` : nothing}
      ${documents.length > 0 ? html`<h4 id="read" class="eyebrow">Read as</h4><ol aria-labelledby="read">${documents.map(documentCard)}</ol>` : nothing}
      ${this.#task.render()}
    </section>`;
  }

  #roleMenu(column: string): TemplateResult {
    const { layout, columns } = this.preview;
    const choose = (event: Event): Promise<void> =>
      this.#change(withRole(layout, columns, column, entered(event) as Role));
    return html`<select class="button" aria-label="Use of ${column}" @change=${choose}>
      ${Object.entries(ROLES).map(([role, name]) => option(role, name, roleOf(layout, column)))}
    </select>`;
  }

  #separatorMenu(): TemplateResult {
    const { layout } = this.preview;
    return html`<label class="row small">Between topics
      <select class="button" @change=${(event: Event) => this.#change({ ...layout, separator: entered(event) })}>
        ${SEPARATORS.map(([separator, name]) => option(separator, name, layout.separator))}
      </select>
    </label>`;
  }

  #headerField(): TemplateResult {
    const change = (event: Event): Promise<void> =>
      this.#change({ headerRow: Math.max(0, Math.trunc(Number(entered(event)))) });
    return html`<label class="row small">Header row
      <input class="button" type="number" min="0" .value=${String(this.preview.layout.headerRow)} @change=${change} />
      0 for none; empty rows do not count
    </label>`;
  }
}

function entered({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

function option(value: string, name: string, chosen: string): TemplateResult {
  return html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
}

function roleOf(layout: TableLayout, column: string): Role {
  return (Object.keys(ROLES) as Role[]).find((role) => role && [layout[role]].flat().includes(column)) ?? '';
}

/** Text and topics may come from several columns. Any other role moves to the new one. */
function withRole(layout: TableLayout, columns: string[], column: string, role: Role): TableLayout {
  const several = (kind: 'text' | 'topics'): string[] =>
    columns.filter((name) => (name === column ? role === kind : layout[kind].includes(name)));
  const one = (kind: 'title' | 'id' | 'split'): string | undefined =>
    role === kind ? column : layout[kind] === column ? undefined : layout[kind];
  return {
    ...layout,
    text: several('text'),
    topics: several('topics'),
    title: one('title'),
    id: one('id'),
    split: one('split'),
  };
}

function documentCard({ title, text, topics }: Document): TemplateResult {
  return html`<li>
    ${title ? html`<strong class="excerpt">${title}</strong>` : nothing}
    <p class="small excerpt">${text}</p>
    <ul>${topics.map((topic) => html`<li>${topic}</li>`)}</ul>
  </li>`;
}

customElements.define('table-preview', TablePreviewElement);
