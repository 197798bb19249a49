import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { ExplanationRow, ExplanationSection } from '../../indexers/contract.ts';
import type { ShownTopic } from '../../workers/types.ts';
import { bar } from '../shared/feedback.ts';
import { formatCount, formatScore, formatValue } from '../shared/format.ts';
import { icon } from '../shared/icons.ts';
import { baseStyles } from '../shared/styles.ts';

type ExplainedTopic = Omit<ShownTopic, 'lang' | 'score'> & Partial<ShownTopic>;

/** Draws any indexer's reasons for a topic. Fires `close`. */
class ExplanationPanel extends LitElement {
  static override styles = [
    baseStyles,
    css`
      aside { display: flex; flex-direction: column; max-height: var(--covered); }
      header { padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4); border-bottom: 1px solid var(--rule); }
      .title { flex-wrap: wrap; align-items: baseline; gap: 0 var(--space-3); overflow-wrap: anywhere; }
      h2 em { color: var(--tint); }
      .sections {
        display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
        gap: var(--space-4) var(--space-6); padding: var(--space-4); overflow: auto;
        outline-offset: -2px; scrollbar-width: thin;
      }
      .eyebrow { margin-bottom: var(--space-1); }
      ul + p { margin-top: var(--space-2); }
      li { gap: var(--space-3); padding: var(--space-1) 0; font-size: var(--text-small); }
      li + li { border-top: 1px solid var(--wash); }
      .name { flex: 1; overflow-wrap: anywhere; }
      .name .small { display: inline-block; margin-left: var(--space-1); font-weight: 400; }
      .chosen { color: var(--tint); font-weight: 600; }
      .number { min-width: 3.25rem; text-align: end; }
      .scale { display: flex; flex: none; align-items: center; width: 4.5rem; height: 0.875rem; }
      .scale .bar { height: 6px; }
      .signed { background: linear-gradient(var(--rule) 0 0) center / 1px 100% no-repeat; }
      .scale.signed { padding: 0 0 0 2.25rem; }
      .scale.against { justify-content: end; padding: 0 2.25rem 0 0; --tint: var(--danger); }
      @media (width < 62rem) {
        aside.sheet { border-width: 1px 0 0; border-bottom-left-radius: 0; border-bottom-right-radius: 0; }
        header { padding-block: var(--space-2); }
      }
    `,
  ];
  static override properties = { topic: {}, source: {} };
  declare topic: ExplainedTopic;
  /** The indexer's title, unless a person gave the topic. */
  declare source?: string;

  override render(): TemplateResult {
    const { label, lang, score, spans, occurrences, explanation } = this.topic;
    const marked = spans.length < occurrences ? `, the first ${formatValue(spans.length)} marked` : '';
    const origin =
      this.source && score !== undefined ? `${this.source} · score ${formatScore(score)} · ` : '';
    return html`<aside class="sheet" aria-labelledby="title">
      <header class="row apart">
        <div class="row title">
          <h2 id="title">Why <em lang=${lang}>${label}</em>?</h2>
          <p class="small">
            ${origin}${formatCount(occurrences, 'place')} in the text${marked}
          </p>
        </div>
        <button class="button quiet" aria-label="Close" @click=${() => this.dispatchEvent(new Event('close'))}>
          ${icon('close')}
        </button>
      </header>
      <div class="sections" tabindex="0" role="group" aria-label="Reasons">${explanation.map(section)}</div>
    </aside>`;
  }
}

function section({ heading, note, bars, rows }: ExplanationSection): TemplateResult {
  const full = bars === 'signed' ? Math.max(...rows.map(({ value = 0 }) => Math.abs(value))) || 1 : 1;
  const scale = (value: number): TemplateResult =>
    html`<span class="scale ${bars} ${value < 0 ? 'against' : ''}">${bar(Math.abs(value) / full)}</span>`;
  const row = ({ label, detail, value, chosen }: ExplanationRow): TemplateResult =>
    html`<li class="row ${chosen ? 'chosen' : ''}">
      <span class="name">
        ${label}${chosen ? html`<span class="unseen"> (chosen)</span>` : nothing} <span class="small">${detail}</span>
      </span>
      ${value === undefined ? nothing : html`${bars && scale(value)}<span class="number">${formatValue(value)}</span>`}
    </li>`;
  return html`<section>
    <h3 class="eyebrow">${heading}</h3>
    <ul>${rows.map(row)}</ul>
    ${note ? html`<p class="small">${note}</p>` : nothing}
  </section>`;
}

customElements.define('explanation-panel', ExplanationPanel);
