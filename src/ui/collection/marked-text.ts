import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Span } from '../../text/analysis.ts';
import { formatCount } from '../shared/format.ts';
import { collectionStyles } from './styles.ts';

/** Laying out a whole book at each key press would stall the review. */
const PAGE_LENGTH = 30_000;
const LEAD_IN = 300;

/** A document's text with a topic's places marked, scrolled to the first. A long text comes a part at a time. */
class MarkedText extends LitElement {
  static override styles = [
    collectionStyles,
    css`
      :host { min-height: 0; }
      .scrolls { height: 100%; padding: var(--space-4) var(--space-5); outline-offset: -2px; }
      p { margin-block: var(--space-2); font: 1rem / 1.65 var(--serif); overflow-wrap: anywhere; white-space: pre-wrap; }
      @media (width < 48rem) { .scrolls { padding: var(--space-2) var(--space-4); } }
    `,
  ];
  static override properties = { text: {}, spans: {}, start: { state: true } };
  declare text: string;
  declare spans?: Span[];
  declare start: number;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.start = 0;
    const first = changed.has('spans') && this.spans?.[0];
    if (first) this.start = first[1] < PAGE_LENGTH ? 0 : Math.max(0, first[0] - LEAD_IN);
  }

  override updated(changed: PropertyValues<this>): void {
    const box = this.renderRoot.querySelector('.scrolls');
    if (changed.has('text') || changed.has('start')) box?.scrollTo(0, 0);
    const mark = changed.has('spans') && this.renderRoot.querySelector('mark');
    if (!box || !mark) return;
    const isInSight =
      mark.offsetTop > box.scrollTop && mark.offsetTop + 40 < box.scrollTop + box.clientHeight;
    if (!isInSight) box.scrollTo(0, mark.offsetTop - box.clientHeight / 3);
  }

  override render(): TemplateResult {
    const { text, start } = this;
    const end = Math.min(text.length, start + PAGE_LENGTH);
    const parts: (string | TemplateResult)[] = [];
    let done = start;
    for (const [from, to] of this.spans ?? []) {
      if (from < done || to > end) continue;
      parts.push(text.slice(done, from), html`<mark>${text.slice(from, to)}</mark>`);
      done = to;
    }
    parts.push(text.slice(done, end));
    return html`<div class="scrolls" tabindex="0" role="group" aria-label="Text">
      ${start ? this.#turn('Show the part before', Math.max(0, start - PAGE_LENGTH)) : nothing}
      <p>${parts}</p>
      ${end < text.length ? this.#turn(`Read on (${formatCount(text.length - end, 'more character')})`, end) : nothing}
    </div>`;
  }

  #turn(label: string, start: number): TemplateResult {
    const turn = (): void => {
      this.start = start;
    };
    return html`<button class="button" @click=${turn}>${label}</button>`;
  }
}

customElements.define('marked-text', MarkedText);
