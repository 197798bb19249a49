import { Task } from '@lit/task';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { QueryResult, Row } from '../../workers/collection/types.ts';
import { icon } from '../shared/icons.ts';
import { collectionStyles } from './styles.ts';
import { WorkspaceElement } from './workspace.ts';

const ROW_HEIGHT = 76;
/** Browsers cut off taller elements, the sooner the denser the screen. Past this, a scrolled pixel counts for more. */
const MAX_HEIGHT = 4_000_000;
/** Rows are fetched in whole blocks, one more on each side than is in sight. */
const BLOCK = 16;

/** The matching documents, of which only those near the screen are fetched and drawn. Fires `pick` with a position. */
class DocumentList extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      :host { min-height: 0; }
      .scrolls { height: 100%; outline-offset: -2px; overflow-anchor: none; }
      .extent { position: relative; overflow: clip; }
      .window { position: absolute; inset-inline: 0; }
      [role='option'] {
        display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; gap: 1px;
        height: ${ROW_HEIGHT}px; padding: 0 var(--space-4); border-bottom: 1px solid var(--wash);
        cursor: pointer; contain: strict; line-height: 1.3;
      }
      [role='option']:hover { background: color-mix(in srgb, var(--wash) 50%, transparent); }
      [role='option'][aria-selected='true'] {
        background: color-mix(in srgb, var(--tint) 9%, transparent); box-shadow: inset 3px 0 var(--tint);
      }
      .title { font-weight: 600; }
      .icon, .confirmed { color: var(--tint); }
      .suggested { color: var(--ink); }
      .topics span + span::before { content: ' · '; color: var(--ink-soft); }
      .problem { color: var(--danger); }
    `,
  ];
  static override properties = { result: {}, position: {}, offset: { state: true }, height: { state: true } };
  declare result: QueryResult;
  /** Of the open document. */
  declare position?: number;
  declare offset?: number;
  declare height?: number;
  readonly #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.height = contentRect.height || this.height;
  });

  readonly #window = new Task(this, {
    args: () => {
      const start = Math.max(0, Math.floor(this.#top / ROW_HEIGHT / BLOCK) - 1) * BLOCK;
      const count = (Math.ceil((this.height ?? 0) / ROW_HEIGHT / BLOCK) + 3) * BLOCK;
      return [start, count, this.result, this.workspace.state.revision] as const;
    },
    task: async ([start, count]) => ({ start, rows: await this.workspace.client.rows(start, count) }),
  });

  get #extent(): number {
    return Math.min(MAX_HEIGHT, this.result.total * ROW_HEIGHT);
  }

  get #scale(): number {
    const { height = 0 } = this;
    return this.#extent < MAX_HEIGHT ? 1 : (this.result.total * ROW_HEIGHT - height) / (MAX_HEIGHT - height);
  }

  /** How far down the view would be in a list of full height. */
  get #top(): number {
    return (this.offset ?? 0) * this.#scale;
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.scrolls')?.focus();
  }

  override firstUpdated(): void {
    this.#resizes.observe(this);
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('result')) this.#scrollTo(0);
    if (!changed.has('position') || this.position === undefined) return;
    const top = this.position * ROW_HEIGHT;
    const least = top + ROW_HEIGHT - (this.height ?? ROW_HEIGHT);
    if (this.#top > top || this.#top < least) this.#scrollTo(this.#top > top ? top : least);
  }

  #scrollTo(top: number): void {
    this.renderRoot.querySelector('.scrolls')?.scrollTo(0, top / this.#scale);
  }

  #onScroll({ target }: Event): void {
    this.offset = (target as Element).scrollTop;
  }

  #onKey(event: KeyboardEvent): void {
    const { position = -1 } = this;
    const last = this.result.total - 1;
    const wanted = { ArrowDown: position + 1, ArrowUp: position - 1, Home: 0, End: last, Enter: position }[
      event.key
    ];
    if (wanted === undefined) return;
    event.preventDefault();
    this.#pick(Math.max(0, Math.min(last, wanted)), event.key === 'Enter');
  }

  #pick(position: number, enter: boolean): void {
    this.dispatchEvent(new CustomEvent('pick', { detail: { position, enter } }));
  }

  override render(): TemplateResult {
    const { start = 0, rows = [] } = this.#window.value ?? {};
    const top = start * ROW_HEIGHT - this.#top + (this.offset ?? 0);
    const isDrawn = this.position !== undefined && rows[this.position - start];
    return html`<div
      class="scrolls" role="listbox" aria-label="Documents" tabindex="0"
      aria-activedescendant=${isDrawn ? `row-${this.position}` : nothing}
      @scroll=${this.#onScroll} @keydown=${this.#onKey}
    >
      <div class="extent" .style=${`height: ${this.#extent}px`}>
        <div class="window" .style=${`top: ${top}px`}>${repeat(
          rows,
          ({ place }) => place,
          (row, index) => this.#row(row, start + index),
        )}</div>
      </div>
    </div>`;
  }

  #row({ id, title, excerpt, topics, reviewed, problem }: Row, position: number): TemplateResult {
    const labels = topics
      .filter(({ status }) => status !== 'rejected')
      .map(
        ({ label, status }) =>
          html`<span class=${status === 'suggested' ? status : 'confirmed'}>${label}</span>`,
      );
    return html`<div
      id="row-${position}" role="option" aria-selected=${position === this.position}
      aria-posinset=${position + 1} aria-setsize=${this.result.total} @click=${() => this.#pick(position, true)}
    >
      <p class="row">
        <span class="title grow clipped">${title || id}</span>
        ${reviewed ? html`${icon('check')}<span class="unseen">Reviewed</span>` : nothing}
      </p>
      <p class="small clipped">${excerpt}</p>
      <p class="topics small clipped ${problem ? 'problem' : ''}">${problem ?? labels}</p>
    </div>`;
  }
}

customElements.define('document-list', DocumentList);
