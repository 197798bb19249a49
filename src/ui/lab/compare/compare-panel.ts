import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Cell } from '../../../corpus/export/csv.ts';
import type { Plan } from '../../../evaluation/experiment.ts';
import { describeDesign } from '../../../evaluation/table.ts';
import { INDEXER_NAMES, type IndexerName, needsVocabulary } from '../../../indexers/registry.ts';
import '../../collection/modal-dialog.ts';
import { progressBar } from '../../shared/feedback.ts';
import { formatCount } from '../../shared/format.ts';
import '../../shared/plot-chart.ts';
import { checkField, indexerChips, numberField, selectField } from '../controls.ts';
import { csvButton } from '../csv-button.ts';
import { LabPanel } from '../lab-panel.ts';
import { labStyles } from '../styles.ts';
import { learningChart, timeChart, tradeOffChart } from './charts.ts';
import { Comparison, type Job } from './comparison.ts';
import { bestOf, titleOf } from './measures.ts';
import { QUESTIONS } from './questions.ts';
import { type Opened, resultRows, resultsTable, tableStyles } from './results-table.ts';
import './run-details.ts';
import { COMPARE_SETTINGS, type CompareSettings, entriesOf, optionsOf } from './settings.ts';

const SPLITS = [
  ['usual', "The corpus's own, if any"],
  ['random', 'Random'],
  ['folds', 'Cross-validation'],
] as const;
const MATCHING_TITLES = [
  ['stemmed', 'Word stems'],
  ['exact', 'Exact'],
] as const;

/** The thesis's experiment: indexers learn from the same documents and are scored on the same others. */
class ComparePanel extends LabPanel<typeof COMPARE_SETTINGS> {
  static override styles = [
    labStyles,
    tableStyles,
    css`
      modal-dialog { --dialog-width: 72rem; }
      summary { width: fit-content; cursor: pointer; }
      details .controls { margin-top: var(--space-2); }
      .status { min-height: 2.5rem; margin-block: calc(-1 * var(--space-2)); }
      .card .field { display: flex; align-items: center; gap: var(--space-2); }
    `,
  ];
  static override properties = {
    opened: { state: true },
    thresholdOf: { state: true },
    curveOf: { state: true },
  };
  declare opened?: Opened;
  /** Whose threshold the first chart is drawn against, in place of k. */
  declare thresholdOf?: IndexerName;
  /** The one indexer on the learning curve, in place of all. */
  declare curveOf?: IndexerName;
  readonly #comparison = new Comparison(this);
  #vocabulary?: File;

  constructor() {
    super(COMPARE_SETTINGS);
  }

  protected override start(): void {
    this.opened = undefined;
    this.#comparison.clear();
    this.#run();
  }

  #run(changes: Partial<CompareSettings> = {}): void {
    this.change(changes);
    const { corpus, seed, settings } = this;
    const setup = { corpus, options: optionsOf(settings, seed) };
    this.#comparison.run(setup, entriesOf(settings, this.#vocabulary), settings.curve);
  }

  override render(): TemplateResult {
    const { plan, planning, failure, outcomes } = this.#comparison;
    return html`<div class="panel">
      ${this.#controls()}
      ${failure ? html`<p class="failure" role="alert">${failure}</p>` : nothing}
      ${plan ? this.#results(plan) : planning.render()}
      ${outcomes.length > 0 ? html`<div class="columns">${this.#charts()}${this.#learning()}</div>` : nothing}
      <div class="explanations">${QUESTIONS}</div>
      ${this.#details()}
    </div>`;
  }

  #controls(): TemplateResult {
    const { indexers, split, matching, untrained } = this.settings;
    const number = (
      label: string,
      name: 'heldOut' | 'folds' | 'k' | 'minUses' | 'depth' | 'pruning',
    ): TemplateResult =>
      numberField(label, COMPARE_SETTINGS[name], this.settings[name], (value) =>
        this.#run({ [name]: value }),
      );
    const takeVocabulary = ({ target }: Event): void => {
      this.#vocabulary = (target as HTMLInputElement).files?.[0];
      this.#run();
    };
    return html`<div class="controls">
        ${indexerChips(INDEXER_NAMES, indexers, (chosen) => this.#run({ indexers: chosen }))}
        ${selectField('Split', SPLITS, split, (value) => this.#run({ split: value }))}
        ${split === 'random' ? number('Held out, %', 'heldOut') : nothing}
        ${split === 'folds' ? number('Folds', 'folds') : nothing}
        <label class="field" ?hidden=${!indexers.some(needsVocabulary)}>
          <span>Vocabulary for Thesaurus</span><input type="file" @change=${takeVocabulary} />
        </label>
        <button class="button primary" @click=${this.start}>Run again</button>
      </div>
      <details>
        <summary class="small">More settings</summary>
        <div class="controls">
          ${number('Largest k', 'k')}
          ${selectField('Matching', MATCHING_TITLES, matching, (value) => this.#run({ matching: value }))}
          ${number('Least uses of a topic', 'minUses')}
          ${indexers.includes('trees') ? [number("Trees' depth", 'depth'), number("Trees' pruning", 'pruning')] : nothing}
          ${checkField('Leave extractors untrained', untrained, (value) => this.#run({ untrained: value }))}
        </div>
      </details>`;
  }

  #results(plan: Plan): TemplateResult {
    const { outcomes, progress, planning, cancel } = this.#comparison;
    const { thesis } = this.settings;
    const jobs = this.#comparison.jobs.filter(({ size }) => !size);
    const leftOut = Object.values(plan.leftOut).reduce((sum, count) => sum + count, 0);
    const isStopped = jobs.some(({ outcome, failure }) => !outcome && !failure);
    const open = (opened: Opened): void => {
      this.opened = opened;
    };
    const status = progress
      ? html`${progressBar(progress)}<button class="button" @click=${cancel}>Cancel</button>`
      : html`<p class="small" role="status">${isStopped ? 'Stopped.' : 'Finished. Open any number to see what is behind it.'}</p>`;
    return html`<section class="card">
      <div class="row apart wrap">
        <p>
          ${describeDesign(
            plan,
            jobs.map(({ entry }) => entry),
          )}
          ${leftOut > 0 ? `${formatCount(leftOut, 'document')} left out: no topics, only rare ones, or another language.` : nothing}
        </p>
        <div class="row">
          ${checkField("The thesis's values", thesis, (value) => this.change({ thesis: value }))}
          ${csvButton('Comparison', () => resultRows(jobs, outcomes, thesis))}
        </div>
      </div>
      <div class="status row">${planning.isRunning ? planning.render() : status}</div>
      ${resultsTable(jobs, outcomes, thesis, open)}
      ${thesis ? html`<p class="note">The rows in italics are from Seifert (2011), <b>on other corpora</b>, with other programs and hardware. Its Maui stands under Wikipedia. Its times are h:mm:ss, and its memory is working memory. Its Maui ran on only 10,000 of its Reuters stories.</p>` : nothing}
      ${jobs.map(({ entry, failure }) => failure && html`<p class="failure" role="alert">${titleOf(entry)}: ${failure}</p>`)}
    </section>`;
  }

  #charts(): TemplateResult {
    const { outcomes } = this.#comparison;
    const alone = outcomes.find(({ indexer }) => indexer === this.thresholdOf);
    const thresholds = outcomes.map(
      (outcome) => [outcome.indexer, `The threshold of ${titleOf(outcome)}`] as const,
    );
    const choose = (indexer?: IndexerName): void => {
      this.thresholdOf = indexer;
    };
    return html`<section class="card">
        <plot-chart
          heading="Precision and recall"
          description="Precision and recall of each indexer as it keeps more topics or fewer."
          .recipe=${guard([outcomes, alone], () => (alone ? tradeOffChart([alone], 'byThreshold') : tradeOffChart(outcomes, 'byCount')))}
        ></plot-chart>
        ${selectField<IndexerName | undefined>('Against', [[undefined, 'k'], ...thresholds], alone?.indexer, choose)}
        ${alone ? html`<p class="small">Precision falls again at the right because a document with no topic left scores 0.</p>` : nothing}
      </section>
      <section class="card">
        <plot-chart
          heading="Quality against time"
          description="Each indexer's held-out F1 against its training and tagging time, as in the table."
          .recipe=${guard([outcomes], () => timeChart(outcomes))}
        ></plot-chart>
        <p class="small">Higher and further left is better. Times vary with the machine; scores do not.</p>
      </section>`;
  }

  #learning(): TemplateResult {
    const { points, jobs, progress } = this.#comparison;
    const { curve } = this.settings;
    const drawn = [...new Set(points.map(({ indexer }) => indexer))];
    const alone = drawn.find((indexer) => indexer === this.curveOf);
    const choices = drawn.map((indexer) => [indexer, titleOf({ indexer })] as const);
    const choose = (indexer?: IndexerName): void => {
      this.curveOf = indexer;
    };
    const failed = ({ entry, size, failure }: Job): TemplateResult | undefined =>
      size && failure
        ? html`<p class="small">${titleOf(entry)}, ${formatCount(size, 'document')}: ${failure}</p>`
        : undefined;
    const rows = (): Cell[][] => [
      ['Indexer', 'Training documents', 'F1', 'Low', 'High'],
      ...points.map((point) => [titleOf(point), point.size, point.mean, point.low, point.high]),
    ];
    return html`<section class="card">
      ${
        curve && points.length > 0
          ? html`<plot-chart
              heading="Learning curve"
              description="Each indexer's held-out F1 against the number of training documents. The CSV has the values."
              .recipe=${guard([points, alone], () => learningChart(points.filter(({ indexer }) => !alone || indexer === alone)))}
            ></plot-chart>`
          : html`<h3 class="eyebrow">Learning curve</h3>
            <p>The thesis says that Maui, here Wikipedia, needs only a tenth of the training documents. To check, each indexer that trains learns again from 2%, 5%, 10% and 30% of them.</p>`
      }
      ${curve && progress ? progressBar(progress) : nothing}
      <div class="row apart wrap">
        ${curve ? selectField<IndexerName | undefined>('Show', [[undefined, 'All'], ...choices], alone, choose) : nothing}
        <button class="button" @click=${() => this.#run({ curve: !curve })}>${curve ? (progress ? 'Cancel' : 'Hide') : 'Draw the learning curve'}</button>
        ${curve ? csvButton('Learning curve', rows) : nothing}
      </div>
      ${jobs.map(failed)}
    </section>`;
  }

  #details(): TemplateResult | undefined {
    const { outcomes, excerpt } = this.#comparison;
    const outcome = outcomes.find(({ indexer }) => indexer === this.opened?.indexer);
    if (!this.opened || !outcome) return undefined;
    const { measure } = this.opened;
    const best = bestOf(outcomes);
    const close = (): void => {
      this.opened = undefined;
    };
    return html`<modal-dialog .heading=${`${titleOf(outcome)} · ${measure.name}: ${measure.cell(outcome, best)}`} @close=${close}>
      <div class="panel">
        <p>${measure.meaning(outcome, best)}</p>
        <run-details .outcome=${outcome} .outcomes=${outcomes} .excerpt=${excerpt}></run-details>
      </div>
    </modal-dialog>`;
  }
}

customElements.define('compare-panel', ComparePanel);
