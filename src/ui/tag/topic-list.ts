import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { DetailedTopic } from '../../indexers/engine.ts';
import { bar } from '../shared/feedback.ts';
import { formatScore } from '../shared/format.ts';
import { icon } from '../shared/icons.ts';
import { baseStyles } from '../shared/styles.ts';

/** Carries a topic's label, or nothing when the pointer or the focus leaves. */
export type TopicEvent = CustomEvent<string | undefined>;

/** Ranked topics. Fires `topic-point` on hover and focus, and `topic-select` on a click. */
class TopicList extends LitElement {
  static override styles = [
    baseStyles,
    css`
      li { position: relative; margin: 0 calc(-1 * var(--space-2)); border-radius: var(--radius); }
      li:hover, li:has([aria-pressed='true']) { background: color-mix(in srgb, var(--tint) 11%, transparent); }
      button {
        display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 0 var(--space-2);
        width: 100%; min-height: var(--control-height); padding: 0.25rem var(--space-2) 0.15rem;
        border-radius: inherit; text-align: start;
        scroll-margin-block: var(--pinned, 0px) calc(var(--covered, 0px) + var(--space-4));
      }
      button:focus-visible, a:focus-visible { outline-offset: -2px; }
      .label { grid-column: 1 / -1; font-weight: 500; line-height: 1.3; overflow-wrap: anywhere; }
      .label:lang(de) { hyphens: auto; }
      [aria-pressed='true'] .label { color: var(--tint); }
      .score { grid-area: 2 / 2; font-size: 0.75rem; line-height: 1.2; }
      .bar { height: 2px; opacity: 0.6; }
      li:has(a) .label { padding-right: 1.25rem; }
      a {
        position: absolute; inset: 0 0 auto auto; display: grid; place-content: center;
        width: 1.75rem; height: 1.625rem; border-radius: inherit; color: var(--ink-soft);
      }
      a:hover { background: color-mix(in srgb, var(--tint) 14%, transparent); color: var(--tint); }
    `,
  ];
  static override properties = { topics: {}, selected: {} };
  declare topics: DetailedTopic[];
  declare selected?: string;

  #fire(type: 'topic-point' | 'topic-select', label?: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail: label, bubbles: true, composed: true }));
  }

  #step(event: KeyboardEvent): void {
    const item = event.currentTarget as HTMLElement;
    const neighbour = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    if (!neighbour) return;
    event.preventDefault();
    neighbour.querySelector('button')?.focus();
  }

  /** On a narrow screen the explanation opens over the list, and must not hide its own topic. */
  override updated(changed: PropertyValues<this>): void {
    if (changed.has('topics')) return;
    this.renderRoot.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    return html`<ol>${repeat(
      this.topics,
      ({ label }) => label,
      (topic) => this.#item(topic),
    )}</ol>`;
  }

  #item({ label, lang, score, uri }: DetailedTopic): TemplateResult {
    const point = (): void => this.#fire('topic-point', label);
    const leave = (): void => this.#fire('topic-point');
    const best = this.topics[0].score;
    return html`<li @pointerenter=${point} @pointerleave=${leave} @focusin=${point} @focusout=${leave} @keydown=${this.#step}>
      <button aria-pressed=${label === this.selected} @click=${() => this.#fire('topic-select', label)}>
        <span class="label" lang=${lang}>${label}</span>
        <span class="score small number">${formatScore(score)}</span>
        ${bar(best > 0 ? Math.max(0, score / best) : 0)}
      </button>
      ${uri && /^https?:/.test(uri) ? link(label, uri) : nothing}
    </li>`;
  }
}

function link(label: string, uri: string): TemplateResult {
  const name = `Read about ${label}`;
  return html`<a href=${uri} target="_blank" rel="noreferrer" aria-label=${name} title=${name}>${icon('outward')}</a>`;
}

customElements.define('topic-list', TopicList);
