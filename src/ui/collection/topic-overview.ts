import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Occurrence, TopicCount } from '../../workers/collection/types.ts';
import { failure } from '../shared/feedback.ts';
import { formatCount, formatValue } from '../shared/format.ts';
import '../shared/plot-chart.ts';
import type { ChartRecipe } from '../shared/plot-chart.ts';
import { collectionStyles } from './styles.ts';
import { topicButtonStyles, topicButtons } from './topic-buttons.ts';
import { WorkspaceElement } from './workspace.ts';

const LISTED_TOPICS = 200;
const CHARTED_TOPICS = 20;
const DOCUMENTS_PER_PAGE = 20;

function barChart(topics: TopicCount[], chosen?: string): ChartRecipe {
  const place = { x: 'documents', y: 'label' };
  return (plot, width) => {
    const marginLeft = Math.min(150, width * 0.4);
    return {
      height: 26 * topics.length,
      marginLeft,
      marginRight: 48,
      marginTop: 0,
      marginBottom: 0,
      x: { axis: null },
      y: { type: 'band', domain: topics.map(({ label }) => label), label: null, padding: 0.3 },
      marks: [
        plot.axisY({ tickSize: 0, lineWidth: marginLeft / 14, textOverflow: 'ellipsis' }),
        plot.barX(topics, {
          ...place,
          rx: 2,
          fill: 'var(--leaf)',
          fillOpacity: ({ label }) => (label === chosen ? 1 : 0.5),
        }),
        plot.text(topics, {
          ...place,
          text: ({ documents }) => formatValue(documents),
          textAnchor: 'start',
          dx: 5,
        }),
      ],
      opacity: { type: 'identity' },
    };
  };
}

/** The collection's topics: a chart, and each one's passages. Fires `show-document` with a position and a label. */
class TopicOverview extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    topicButtonStyles,
    css`
      .layout {
        display: grid; grid-template: minmax(0, 1fr) / minmax(0, 5fr) 13rem minmax(0, 6fr);
        height: var(--work-height); overflow: hidden;
      }
      .summary { display: grid; align-content: start; gap: var(--space-3); padding: var(--space-2) var(--space-4) var(--space-4); }
      .choice, .context { display: flex; flex-direction: column; min-height: 0; border-left: 1px solid var(--rule); }
      .choice input { flex: none; margin: var(--space-3); }
      header, footer { padding: var(--space-3) var(--space-4); }
      header { border-bottom: 1px solid var(--wash); }
      h2 em { color: var(--tint); }
      .passages { flex: 1; }
      .passages button { width: 100%; padding: var(--space-2) var(--space-4); outline-offset: -2px; text-align: start; }
      .passages button:hover { background: color-mix(in srgb, var(--wash) 50%, transparent); }
      .passages span { display: block; }
      .passage { font-family: var(--serif); overflow-wrap: anywhere; }
      @media (width < 62rem) {
        .layout { grid-template: auto 14rem 70dvh / minmax(0, 1fr); height: auto; }
        .choice, .context { border-top: 1px solid var(--rule); border-left: 0; }
      }
    `,
  ];
  static override properties = { picked: { state: true }, typed: { state: true }, start: { state: true } };
  declare picked?: string;
  declare typed?: string;
  /** The first document whose passages are shown. */
  declare start?: number;

  readonly #counts = new Task(this, {
    args: () => [this.#revision] as const,
    task: () => this.workspace.client.topicCounts(Number.POSITIVE_INFINITY),
  });

  readonly #passages = new Task(this, {
    args: () => [this.#topic?.label, this.start ?? 0, this.#revision] as const,
    task: async ([label, start]) =>
      label === undefined ? [] : this.workspace.client.occurrences(label, start, DOCUMENTS_PER_PAGE),
  });

  /** Holds still while a job changes every document. */
  get #revision(): number {
    return this.workspace.job ? 0 : this.workspace.state.revision;
  }

  get #topic(): TopicCount | undefined {
    const topics = this.#counts.value;
    return topics?.find(({ label }) => label === this.picked) ?? topics?.[0];
  }

  readonly #pick = (label: string): void => {
    this.picked = label;
    this.start = 0;
  };

  #edit(kind: 'ban' | 'unban', label: string): void {
    this.start = 0;
    this.workspace.attempt(() => this.workspace.client.edit({ kind, label }));
  }

  #onType({ target }: Event): void {
    this.typed = (target as HTMLInputElement).value.trim().toLowerCase();
  }

  override render(): TemplateResult {
    const topics = this.#counts.value ?? [];
    const topic = this.#topic;
    if (!topic) {
      const message = this.#counts.value ? 'No topics yet. Press Tag all to find them.' : 'Counting topics…';
      return html`<div class="sheet summary"><p class="empty">${message}</p>${this.#banned()}</div>`;
    }
    const charted = topics.slice(0, CHARTED_TOPICS);
    const listed = (): TopicCount[] =>
      topics.filter(({ label }) => label.toLowerCase().includes(this.typed ?? '')).slice(0, LISTED_TOPICS);
    return html`<div class="layout sheet">
      <div class="summary scrolls">
        <plot-chart
          heading="Documents per topic"
          .description=${`The commonest topics. ${charted.map(({ label, documents }) => `${label}: ${documents}`).join(', ')}`}
          .recipe=${guard([topics, topic], () => barChart(charted, topic.label))}
        ></plot-chart>
        ${this.#banned()}
      </div>
      <div class="choice" role="group" aria-label="All topics">
        <input
          class="field" type="search" aria-label="Find a topic" placeholder="Find a topic"
          spellcheck="false" autocomplete="off" @input=${this.#onType}
        />
        ${guard([topics, topic, this.typed], () => topicButtons(listed(), [topic.label], this.#pick))}
      </div>
      ${this.#context(topic)}
    </div>`;
  }

  #banned(): TemplateResult | undefined {
    const { banned } = this.workspace.state;
    if (!banned.length) return undefined;
    return html`<section>
      <h2 class="eyebrow">Banned everywhere</h2>
      <ul class="entries">${banned.map(
        (label) => html`<li class="row">
          <span class="grow clipped">${label}</span>
          <button class="button" aria-label="Allow ${label} again" @click=${() => this.#edit('unban', label)}>Allow again</button>
        </li>`,
      )}</ul>
    </section>`;
  }

  #context({ label, documents }: TopicCount): TemplateResult {
    const { start = 0 } = this;
    const end = Math.min(documents, start + DOCUMENTS_PER_PAGE);
    const turn = (to: number) => (): void => {
      this.start = to;
    };
    const { error, value: passages = [] } = this.#passages;
    const places = [...new Set(passages.map(({ place }) => place))];
    const items = passages.map((passage, index) => {
      const detail = { position: start + places.indexOf(passage.place), label };
      const show = (): boolean => this.dispatchEvent(new CustomEvent('show-document', { detail }));
      return passageItem(passage, passage.place !== passages[index - 1]?.place, show);
    });
    return html`<section class="context" aria-label="In context">
      <header class="row">
        <h2 class="grow clipped"><em>${label}</em> in context</h2>
        <button class="button quiet" @click=${() => this.#edit('ban', label)}>Ban everywhere</button>
      </header>
      ${error instanceof Error ? failure(error.message, () => this.#passages.run()) : nothing}
      ${keyed(passages, html`<ul class="passages scrolls">${items}</ul>`)}
      <footer class="row small">
        <span class="grow">${formatValue(start + 1)}–${formatValue(end)} of ${formatCount(documents, 'document')}</span>
        <button class="button" ?disabled=${!start} @click=${turn(start - DOCUMENTS_PER_PAGE)}>Previous</button>
        <button class="button" ?disabled=${end === documents} @click=${turn(end)}>Next</button>
      </footer>
    </section>`;
  }
}

function passageItem(
  { title, before, match, after }: Occurrence,
  isFirst: boolean,
  show: () => void,
): TemplateResult {
  return html`<li><button @click=${show}>
      ${isFirst ? html`<span class="small clipped">${title}${match ? '' : ' · the topic is not named in the text'}</span>` : nothing}
      <span class="passage">${before}${match ? html`<mark>${match}</mark>` : nothing}${after}…</span>
    </button></li>`;
}

customElements.define('topic-overview', TopicOverview);
