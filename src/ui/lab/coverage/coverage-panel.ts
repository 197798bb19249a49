import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  coverageTable,
  describeAgreement,
  describeCoverage,
  topicCount,
} from '../../../evaluation/coverage/table.ts';
import {
  ANSWER_SETS,
  COVERAGE_DEFAULTS,
  COVERAGE_LIMIT,
  type Coverage,
  type CoveredClustering,
  IDF_SCOPES,
} from '../../../evaluation/coverage/types.ts';
import { INDEXER_NAMES, INDEXERS, needsVocabulary } from '../../../indexers/registry.ts';
import { CLUSTER_METHODS } from '../../../learn/clustering.ts';
import { formatCount } from '../../shared/format.ts';
import '../../shared/plot-chart.ts';
import { indexerChips, numberField, selectField } from '../controls.ts';
import { csvButton } from '../csv-button.ts';
import { LabPanel } from '../lab-panel.ts';
import { LabTask } from '../lab-task.ts';
import { listOf, oneOf, type SettingsOf, whole } from '../settings.ts';
import { labStyles } from '../styles.ts';
import { coverageAgainstK, coverageAgainstRecall } from './charts.ts';
import { clusterCard, clusterRows, clusterStyles } from './clusters.ts';
import { lookOf } from './methods.ts';
import { questions } from './questions.ts';

const OFFERED = INDEXER_NAMES.filter((name) => INDEXERS[name].worksUntrained && !needsVocabulary(name));
const SETTINGS = {
  indexers: listOf(oneOf(OFFERED, 'phrases'), OFFERED),
  topics: listOf(whole(1, 1, COVERAGE_LIMIT), COVERAGE_DEFAULTS.topics),
  clustering: oneOf(CLUSTER_METHODS, COVERAGE_DEFAULTS.clustering),
  j: whole(COVERAGE_DEFAULTS.j, 1, COVERAGE_LIMIT),
  k: whole(COVERAGE_DEFAULTS.k, 1, COVERAGE_LIMIT),
  idf: oneOf(IDF_SCOPES, COVERAGE_DEFAULTS.idf),
  answers: oneOf(ANSWER_SETS, COVERAGE_DEFAULTS.answers),
};

const named = <T extends string>(values: readonly T[]): [T, string][] =>
  values.map((value) => [value, value]);

/** Saga et al.'s topic coverage, which needs no labels. */
class CoveragePanel extends LabPanel<typeof SETTINGS> {
  static override styles = [
    labStyles,
    clusterStyles,
    css`
      fieldset { display: contents; }
      :disabled .field { opacity: 0.5; }
      input[type='text'] { width: 7rem; }
      summary { width: fit-content; color: var(--ink-soft); font-size: var(--text-small); cursor: pointer; }
      form { margin-top: var(--space-2); }
      form .field { width: min(100%, 42rem); }
      textarea {
        padding: var(--space-2); border: 1px solid var(--rule); border-radius: var(--radius);
        background: var(--sheet); color: inherit; font: inherit; resize: vertical;
      }
      tbody th { position: sticky; left: 0; background: var(--sheet); }
      .yardstick > * { color: var(--ink-soft); font-weight: 400; }
      thead th.number { white-space: normal; min-width: 5.25rem; }
      .heading { margin-top: var(--space-3); }
      .heading .field { display: flex; align-items: center; gap: var(--space-2); }
    `,
  ];
  static override properties = {
    result: { state: true },
    presets: { state: true },
    shown: { state: true },
    method: { state: true },
  };
  declare result?: Coverage;
  /** The user's own text, so it is not in the link. */
  declare presets?: string[];
  /** The place of the clustering that the charts and topics show. */
  declare shown?: number;
  declare method?: string;
  readonly #task = new LabTask(this, 'lab coverage');

  constructor() {
    super(SETTINGS);
  }

  protected override async start(): Promise<void> {
    const { corpus, seed, presets, settings } = this;
    const options = {
      ...settings,
      seed,
      presets,
      indexers: settings.indexers.map((indexer) => ({ indexer })),
    };
    this.result = undefined;
    const result = await this.#task.run('Reading documents', (api, report) =>
      api.measure(corpus, options, report),
    );
    if (result) this.result = result;
  }

  #set(changes: Partial<SettingsOf<typeof SETTINGS>>): void {
    this.change(changes);
    this.start();
  }

  #takeTopics({ target }: Event): void {
    const input = target as HTMLInputElement;
    const topics = SETTINGS.topics.parse(
      input.value
        .split(/[\s,;]+/)
        .filter(Boolean)
        .join(),
    );
    input.setCustomValidity(
      topics ? '' : `Give whole numbers from 1 to ${COVERAGE_LIMIT}, such as 7, 10, 13.`,
    );
    if (topics) this.#set({ topics });
    else input.reportValidity();
  }

  #usePresets(presets?: string[]): void {
    this.presets = presets;
    this.start();
  }

  #submitPresets(event: SubmitEvent): void {
    event.preventDefault();
    this.#usePresets(String(new FormData(event.target as HTMLFormElement).get('presets')).split('\n'));
  }

  override render(): TemplateResult {
    const isIdle = !this.result && !this.#task.isRunning;
    return html`<div class="panel">
      ${this.#controls()}${this.#presetForm()}${this.#task.render()}
      ${isIdle ? html`<div><button class="button primary" @click=${this.start}>Measure coverage</button></div>` : nothing}
      ${this.result ? this.#results(this.result) : nothing}${questions}
    </div>`;
  }

  #controls(): TemplateResult {
    const { indexers, topics, clustering, j, k, idf, answers } = this.settings;
    return html`<div class="controls">
      ${indexerChips(OFFERED, indexers, (chosen) => this.#set({ indexers: chosen }))}
      <fieldset ?disabled=${Boolean(this.presets)}>
        <label class="field"><span>Numbers of topics</span>
          <input type="text" .value=${topics.join(', ')} @change=${this.#takeTopics} />
        </label>
        ${selectField('Clustering', named(CLUSTER_METHODS), clustering, (value) => this.#set({ clustering: value }))}
        ${selectField('Count DF in the', named(IDF_SCOPES), idf, (value) => this.#set({ idf: value }))}
        ${numberField('Topic keywords, j', SETTINGS.j, j, (value) => this.#set({ j: value }))}
      </fieldset>
      ${numberField('Method’s words, k', SETTINGS.k, k, (value) => this.#set({ k: value }))}
      ${selectField('Recall against', named(ANSWER_SETS), answers, (value) => this.#set({ answers: value }))}
    </div>`;
  }

  #presetForm(): TemplateResult {
    return html`<details>
      <summary>Preset topic keywords${this.presets ? ' (in use)' : ''}</summary>
      <form class="stack" @submit=${this.#submitPresets}>
        <label class="field"><span>One topic on each line. The keywords stay on this device, and out of the link.</span>
          <textarea name="presets" rows="4" required placeholder=${'oil, barrel, crude, refinery\nwheat, grain, harvest, export'}></textarea>
        </label>
        <div class="row">
          <button class="button primary">Use these keywords</button>
          ${this.presets ? html`<button type="button" class="button" @click=${() => this.#usePresets()}>Cluster instead</button>` : nothing}
        </div>
      </form>
    </details>`;
  }

  #results(result: Coverage): TemplateResult {
    const { clusterings, k, answered } = result;
    const shown = clusterings[this.shown ?? 0] ?? clusterings[0];
    const { methods, clusters } = shown;
    const choices = clusterings.map((each, place) => [place, topicCount(each.clusters.length)] as const);
    const choose = (place: number): void => {
      this.shown = place;
    };
    return html`${this.#scores(result)}
      <div class="heading row apart">
        <h2>As k grows</h2>
        ${choices.length > 1 ? selectField('Show', choices, clusterings.indexOf(shown), choose) : nothing}
      </div>
      <div class="columns">
        <div class="card"><plot-chart heading="Coverage against k"
          description="Each method’s coverage of ${topicCount(clusters.length)} as k grows. The table has the values at k = ${k}."
          .recipe=${guard([shown], () => coverageAgainstK(methods, k))}></plot-chart></div>
        ${
          answered > 0
            ? html`<div class="card"><plot-chart heading="Coverage against recall"
                description="Each method’s coverage and recall as k grows. The table has their correlations."
                .recipe=${guard([shown], () => coverageAgainstRecall(methods, k))}></plot-chart></div>`
            : nothing
        }
      </div>
      ${this.#topics(shown)}`;
  }

  #scores(result: Coverage): TemplateResult {
    const { clusterings, answered, unreadable } = result;
    const [headings, ...rows] = coverageTable(result);
    const row = ([name, ...cells]: string[], place: number): TemplateResult => {
      const { title, colour } = lookOf(name);
      return html`<tr class=${clusterings[0].methods[place].isYardstick ? 'yardstick' : ''} .style=${`--accent: ${colour}`}>
        <th scope="row" class="indexer">${title}</th>${cells.map((cell) => html`<td class="number">${cell}</td>`)}
      </tr>`;
    };
    return html`<section class="card" aria-label="Topic coverage">
      <div class="row apart"><h2>Topic coverage</h2>${csvButton('Topic coverage', () => coverageTable(result))}</div>
      <div class="scroll" tabindex="0"><table>
        <thead><tr>${headings.map((heading, place) => html`<th scope="col" class=${place > 0 ? 'number' : ''}>${heading}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table></div>
      <p class="small">
        ${describeCoverage(result)}
        ${answered === 0 ? 'There are no labels to measure recall against, but titles can stand in.' : nothing}
        ${unreadable > 0 ? `Left out: ${formatCount(unreadable, 'document')} in a language that Keyleaf cannot read.` : nothing}
      </p>
      <p class="note"><b>Higher coverage does not mean better topics.</b> It means that a method repeats the words that
        these documents share. Compare each indexer with the grey yardsticks. ${describeAgreement(result)}</p>
    </section>`;
  }

  #topics({ clusters, methods, unclustered }: CoveredClustering): TemplateResult {
    const method = (methods.find(({ name }) => name === this.method) ?? methods[0]).name;
    const chip = ({ name }: { name: string }): TemplateResult => {
      const { title, colour } = lookOf(name);
      const choose = (): void => {
        this.method = name;
      };
      return html`<button class="button chip" .style=${`--accent: ${colour}`} aria-pressed=${name === method} @click=${choose}>${title}</button>`;
    };
    return html`<div class="heading row apart">
        <h2>Topics and their keywords</h2>${csvButton('Topic keywords', () => clusterRows(clusters))}
      </div>
      <div class="row wrap" role="group" aria-label="Covered by">
        <span class="small">Filled words are covered by</span>${methods.map(chip)}
      </div>
      <ol class="clusters" .style=${`--tint: ${lookOf(method).colour}`}>
        ${clusters.map((cluster, place) => clusterCard(cluster, place, method))}
      </ol>
      ${unclustered > 0 ? html`<p class="small">In no topic, for lack of shared words: ${formatCount(unclustered, 'document')}.</p>` : nothing}`;
  }
}

customElements.define('coverage-panel', CoveragePanel);
