import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { QueryResult } from '../../workers/collection/types.ts';
import { failure } from '../shared/feedback.ts';
import { formatCount, formatValue } from '../shared/format.ts';
import './document-list.ts';
import './document-pane.ts';
import type { DocumentPane } from './document-pane.ts';
import { Review } from './review.ts';
import { collectionStyles } from './styles.ts';
import { topicButtonStyles, topicButtons } from './topic-buttons.ts';
import { WorkspaceElement } from './workspace.ts';

/** The topic filter, the searchable list and the open document, side by side. */
export class DocumentBrowser extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    topicButtonStyles,
    css`
      .layout {
        display: grid; grid-template: minmax(0, 1fr) / 12.5rem minmax(17rem, 2fr) minmax(0, 4.2fr);
        height: var(--work-height); overflow: hidden;
      }
      .filter, .matches { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--rule); }
      .filter h2 { padding: var(--space-4) var(--space-4) var(--space-2); }
      .filter p { padding: var(--space-2) var(--space-4); }
      .search { display: grid; gap: var(--space-2); padding: var(--space-3); border-bottom: 1px solid var(--wash); }
      .search .row.wrap { gap: var(--space-1) var(--space-3); }
      document-list { flex: 1; }
      @media (width < 76rem) {
        .layout { grid-template: auto minmax(0, 1fr) / minmax(17rem, 2fr) minmax(0, 4fr); }
        .filter { grid-column: 1 / -1; border-right: 0; border-bottom: 1px solid var(--wash); }
        .filter h2, .filter p { display: none; }
        .topic-buttons { display: flex; padding: var(--space-2); }
        .topic-buttons li { flex: none; max-width: 14rem; }
        .filter:not(:has(li)) { visibility: hidden; height: 0; }
      }
      @media (width < 56rem) {
        .layout { grid-template-columns: minmax(0, 1fr); }
        .matches { border: 0; }
        document-pane { position: fixed; inset: 0; z-index: 2; background: var(--sheet); }
        document-pane:not(.entered) { display: none; }
      }
    `,
  ];
  static override properties = { isEntered: { state: true } };
  /** On a narrow screen the document then covers the list. */
  declare isEntered?: boolean;
  #review!: Review;

  readonly #search = new Task(this, {
    args: () => [this.workspace.query] as const,
    task: ([query]) => {
      const result = this.workspace.client.search(query);
      this.#review.restart(result);
      return result;
    },
  });

  /** Edits change the counts, while the list holds still. */
  readonly #counts = new Task(this, {
    args: () => [this.#search.value, this.workspace.job ? 0 : this.workspace.state.revision] as const,
    task: () => this.workspace.client.recount(),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#review ??= new Review(this.workspace, () => this.requestUpdate());
  }

  startReview(): void {
    this.workspace.search({ words: '', topics: [], unreviewedOnly: true, order: 'uncertain' });
    this.#enter();
  }

  /** `position` counts the documents that have the topic. */
  async showDocument(position: number, label: string): Promise<void> {
    this.workspace.search({ words: '', topics: [label], unreviewedOnly: false, order: 'imported' });
    await this.#enter();
    this.#review.goTo(position, label);
  }

  refresh(): void {
    this.#review.refresh();
  }

  async #enter(): Promise<void> {
    this.isEntered = true;
    await this.updateComplete;
    this.renderRoot.querySelector<DocumentPane>('document-pane')?.focus();
    this.scrollIntoView({ block: 'nearest' });
  }

  async #leave(): Promise<void> {
    this.isEntered = false;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('document-list')?.focus();
  }

  #pick({ detail }: CustomEvent<{ position: number; enter: boolean }>): void {
    this.#review.goTo(detail.position);
    if (detail.enter) this.#enter();
  }

  #toggleTopic(label: string): void {
    const { topics = [] } = this.workspace.query;
    this.workspace.search({
      topics: topics.includes(label) ? topics.filter((other) => other !== label) : [...topics, label],
    });
  }

  override render(): TemplateResult {
    const result = this.#search.value;
    return html`<div class="layout sheet">
      ${this.#filter(this.#counts.value ?? result)}
      <div class="matches">${this.#controls(result)}${this.#list(result)}</div>
      <document-pane
        class=${this.isEntered ? 'entered' : ''}
        .workspace=${this.workspace} .review=${this.#review} .total=${result?.total ?? 0} @leave=${this.#leave}
      ></document-pane>
    </div>`;
  }

  #filter(counts?: QueryResult): TemplateResult {
    const { topics = [], distinctTopics = 0 } = counts ?? {};
    const chosen = this.workspace.query.topics ?? [];
    const listed = [
      ...chosen.map((label) => topics.find((topic) => topic.label === label) ?? { label, documents: 0 }),
      ...topics.filter(({ label }) => !chosen.includes(label)),
    ];
    const rest = distinctTopics - topics.length;
    return html`<div class="filter" role="group" aria-label="Filter by topic">
      <h2 class="eyebrow">Filter by topic</h2>
      ${topicButtons(listed, chosen, (label) => this.#toggleTopic(label))}
      ${listed.length ? nothing : html`<p class="small">No topics here yet.</p>`}
      ${rest > 0 ? html`<p class="small">${formatValue(rest)} more under Topics</p>` : nothing}
    </div>`;
  }

  #controls(result?: QueryResult): TemplateResult {
    const { workspace } = this;
    const { words = '', order, unreviewedOnly = false } = workspace.query;
    const field = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
    return html`<div class="search" role="search">
      <input
        class="field" type="search" aria-label="Search the documents" placeholder="Search the documents"
        spellcheck="false" autocomplete="off" .value=${live(words)}
        @input=${(event: Event) => workspace.search({ words: field(event).value })}
      />
      <div class="row wrap small">
        <label class="row"><input
          type="checkbox" .checked=${live(order === 'uncertain')}
          @change=${(event: Event) => workspace.search({ order: field(event).checked ? 'uncertain' : 'imported' })}
        />Least certain first</label>
        <label class="row"><input
          type="checkbox" .checked=${live(unreviewedOnly)}
          @change=${(event: Event) => workspace.search({ unreviewedOnly: field(event).checked })}
        />Not reviewed</label>
      </div>
      <p class="eyebrow" role="status">${result ? formatCount(result.total, 'document') : 'Searching…'}</p>
    </div>`;
  }

  #list(result?: QueryResult): TemplateResult | undefined {
    const { error } = this.#search;
    if (error instanceof Error) return failure(error.message, () => this.workspace.search());
    if (!result) return undefined;
    if (result.total === 0) {
      const clear = (): void => this.workspace.search({ words: '', topics: [], unreviewedOnly: false });
      return html`<p class="empty">No document matches. <button class="link" @click=${clear}>Show all</button></p>`;
    }
    return html`<document-list
      .workspace=${this.workspace} .result=${result} .position=${this.#review.position} @pick=${this.#pick}
    ></document-list>`;
  }
}

customElements.define('document-browser', DocumentBrowser);
