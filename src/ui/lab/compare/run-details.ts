import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { DocumentText } from '../../../corpus/document.ts';
import type { Cell } from '../../../corpus/export/csv.ts';
import { answerOf, type DocumentResult } from '../../../evaluation/results.ts';
import { percent } from '../../../evaluation/table.ts';
import { commonest, type TopicResult } from '../../../evaluation/topics.ts';
import type { Outcome } from '../../../workers/lab/compare.ts';
import { formatValue } from '../../shared/format.ts';
import { icon } from '../../shared/icons.ts';
import { accentOf } from '../../shared/indexer-colour.ts';
import { csvButton } from '../csv-button.ts';
import { labStyles } from '../styles.ts';
import { titleOf } from './measures.ts';

const MISTAKES_SHOWN = 8;
const TOPICS_SHOWN = 100;

/** Which documents stand behind a topic's number. */
const SELECTIONS = {
  gold: { title: 'Gold', words: 'that have', holds: (gold: boolean) => gold },
  hits: { title: 'Hits', words: 'rightly given', holds: (gold: boolean, given: boolean) => gold && given },
  falseHits: {
    title: 'False hits',
    words: 'wrongly given',
    holds: (gold: boolean, given: boolean) => !gold && given,
  },
  misses: {
    title: 'Misses',
    words: 'that were not given',
    holds: (gold: boolean, given: boolean) => gold && !given,
  },
};
type Selection = keyof typeof SELECTIONS;
const COUNTS = Object.keys(SELECTIONS) as Selection[];
const HEADINGS = ['Topic', ...COUNTS.map((count) => SELECTIONS[count].title), 'Precision', 'Recall', 'F1'];
const percentages = ({ precision, recall, f1 }: TopicResult): string[] =>
  [precision, recall, f1].map(percent);

/** What stands behind one indexer's scores: its topics, its mistakes, and each document. */
class RunDetails extends LitElement {
  static override styles = [
    labStyles,
    css`
      .columns { gap: var(--space-5); align-items: start; }
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2); }
      .wrap { gap: var(--space-1); }
      .button.chip { max-width: 100%; white-space: normal; }
      .topics { max-height: 17rem; overflow-y: auto; font-size: var(--text-small); }
      .topics :is(th, td) { padding-block: var(--space-1); }
      .topics thead th { position: sticky; top: 0; background: var(--sheet); }
      .topics button:enabled { text-decoration: underline dotted; text-underline-offset: 0.25em; }
      .text { height: 10.4rem; overflow-y: auto; font-family: var(--serif); font-size: var(--text-body); white-space: pre-line; }
      .answers { font-size: var(--text-small); }
      .answers li { padding: 0 0.4em; border-radius: var(--radius); color: var(--ink-soft); overflow-wrap: anywhere; }
      .answers .hit { background: color-mix(in srgb, var(--leaf) 16%, transparent); color: var(--ink); font-weight: 600; }
    `,
  ];
  static override properties = {
    outcome: {},
    outcomes: {},
    excerpt: {},
    chosen: { state: true },
    turn: { state: true },
  };
  declare outcome: Outcome;
  declare outcomes: Outcome[];
  declare excerpt: (place: number) => Promise<DocumentText>;
  declare chosen?: { words: string; places: number[] };
  declare turn?: number;

  #choose({ key, label }: TopicResult, selection: Selection): void {
    const { words, holds } = SELECTIONS[selection];
    const places = this.outcome.documents.flatMap((result, place) => {
      const { gold, suggested } = answerOf(result);
      return holds(gold.includes(key), suggested.includes(key)) ? place : [];
    });
    this.chosen = { words: `${words} “${label}”`, places };
    this.turn = 0;
    this.renderRoot.querySelector('.document')?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    return html`<div class="columns">
      <div class="panel">${guard([this.outcome], () => [
        this.#mistakes('Commonest false hits', 'falseHits'),
        this.#mistakes('Commonest misses', 'misses'),
        this.#topics(),
      ])}</div>
      ${this.#document()}
    </div>`;
  }

  #mistakes(heading: string, mistake: 'falseHits' | 'misses'): TemplateResult {
    const chips = commonest(this.outcome.topics, mistake, MISTAKES_SHOWN).map(
      (topic) => html`<button class="button chip" @click=${() => this.#choose(topic, mistake)}>
        ${topic.label} <span class="small number">${formatValue(topic[mistake])}</span>
      </button>`,
    );
    return html`<section aria-label=${heading}>
      <h3 class="eyebrow">${heading}</h3><div class="row wrap">${chips.length > 0 ? chips : 'None'}</div>
    </section>`;
  }

  #topics(): TemplateResult {
    const { topics } = this.outcome;
    const rows = (): Cell[][] => [
      HEADINGS,
      ...topics.map((topic) => [
        topic.label,
        ...COUNTS.map((count) => topic[count]),
        ...percentages(topic).map(Number),
      ]),
    ];
    const row = (topic: TopicResult): TemplateResult => html`<tr>
      <th scope="row">${topic.label}</th>
      ${COUNTS.map(
        (count) => html`<td class="number">
          <button ?disabled=${topic[count] === 0} @click=${() => this.#choose(topic, count)}>${formatValue(topic[count])}</button>
        </td>`,
      )}
      ${percentages(topic).map((text) => html`<td class="number">${text}</td>`)}
    </tr>`;
    const extent = topics.length > TOPICS_SHOWN ? `: ${TOPICS_SHOWN} of ${formatValue(topics.length)}` : '';
    return html`<section>
      <div class="row apart">
        <h3 class="eyebrow">By topic${extent}</h3>${csvButton(`${titleOf(this.outcome)} by topic`, rows)}
      </div>
      <div class="topics scroll"><table aria-label="By topic">
        <thead><tr>${HEADINGS.map((name, at) => html`<th scope="col" class=${at ? 'number' : ''}>${name}</th>`)}</tr></thead>
        <tbody>${topics.slice(0, TOPICS_SHOWN).map(row)}</tbody>
      </table></div>
    </section>`;
  }

  #document(): TemplateResult {
    const { chosen, turn = 0, outcome } = this;
    const count = chosen?.places.length ?? outcome.documents.length;
    const place = chosen?.places[turn] ?? turn;
    const step = (by: number) => (): void => {
      this.turn = (turn + by + count) % count;
    };
    const showAll = (): void => {
      this.chosen = undefined;
      this.turn = place;
    };
    const text = (): Promise<unknown> =>
      this.excerpt(place).then(
        ({ title, text }) => html`${title ? html`<b>${title}</b><br />` : nothing}${text}`,
        (error: Error) => error.message,
      );
    return html`<section class="document" aria-label="Document">
      <div class="row apart">
        <h3 class="eyebrow" aria-live="polite">Document ${formatValue(turn + 1)} of ${formatValue(count)} ${chosen?.words}</h3>
        <div class="row">
          ${chosen ? html`<button class="button quiet" @click=${showAll}>All</button>` : nothing}
          <button class="button" aria-label="Previous document" @click=${step(-1)}>${icon('back')}</button>
          <button class="button" aria-label="Next document" @click=${step(1)}>${icon('forward')}</button>
        </div>
      </div>
      <p class="text note" tabindex="0">${guard([place, outcome], () => until(text(), ''))}</p>
      <table class="answers" aria-label="Topics of this document"><tbody>
        <tr><th scope="row">Gold</th><td><ul class="row wrap">
          ${outcome.documents[place].gold.map(({ label }) => html`<li class="hit">${label}</li>`)}
        </ul></td></tr>
        ${this.outcomes.map(
          (each) => html`<tr>
            <th scope="row" class="indexer" .style=${accentOf(each.indexer)}>${titleOf(each)}</th>
            <td>${givenTopics(each.documents[place])}</td>
          </tr>`,
        )}
      </tbody></table>
    </section>`;
  }
}

function givenTopics({ ranked, given }: DocumentResult): TemplateResult {
  if (given === 0) return html`<i class="small">No topic</i>`;
  return html`<ul class="row wrap">${ranked
    .slice(0, given)
    .map(({ label, hit }) => html`<li class=${hit ? 'hit' : ''}>${hit ? '✓ ' : ''}${label}</li>`)}</ul>`;
}

customElements.define('run-details', RunDetails);
