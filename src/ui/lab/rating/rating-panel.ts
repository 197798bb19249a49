import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PooledSuggestion, RatingSheet } from '../../../evaluation/rating.ts';
import { INDEXER_NAMES, INDEXERS, type IndexerName, needsVocabulary } from '../../../indexers/registry.ts';
import { bar } from '../../shared/feedback.ts';
import { indexerChips, numberField } from '../controls.ts';
import { LabPanel } from '../lab-panel.ts';
import { LabTask } from '../lab-task.ts';
import { listOf, oneOf, type SettingsOf, whole } from '../settings.ts';
import { labStyles } from '../styles.ts';
import { ratingResults } from './rating-results.ts';

const OFFERED = INDEXER_NAMES.filter((name) => !needsVocabulary(name));
const UNTRAINED = OFFERED.filter((name) => INDEXERS[name].worksUntrained);
const SETTINGS = {
  indexers: listOf(oneOf(OFFERED, UNTRAINED[0]), UNTRAINED),
  documents: whole(5, 1, 50),
  top: whole(3, 1, 10),
};

const EXPLANATIONS = html`<div class="explanations">
  <section><h3>Why rate by hand?</h3>
    <p>Precision counts a suggestion as wrong unless a labeller wrote the same words. A reader can tell a good topic that
    nobody thought of from a bad one, and needs no labels.</p></section>
  <section><h3>How blind is it?</h3>
    <p>Suggestions are shuffled and in lower case. One that several indexers made is shown once and counts for each. Style can
    still tell: a learner answers in the corpus's own labels.</p></section>
  <section><h3>How sure is the result?</h3>
    <p>Twenty ratings leave a share uncertain by about 20 points either way. The interval takes ratings as independent, so
    rate many documents. A share says nothing of the topics that an indexer missed.</p></section>
</div>`;

/** A person marks pooled suggestions good or bad, and only then learns which indexers made them. */
class RatingPanel extends LabPanel<typeof SETTINGS> {
  static override styles = [
    labStyles,
    css`
      .document, .label, .verdicts { overflow-wrap: anywhere; }
      .text { overflow-y: auto; height: clamp(9rem, 100dvh - 28rem, 28rem); font: var(--text-reading) / 1.55 var(--serif); white-space: pre-line; }
      .ballot { align-content: space-between; text-align: center; }
      .label { margin-top: var(--space-2); font: 600 clamp(1.5rem, 3vw, 2.5rem) / 1.2 var(--serif); }
      .answers { justify-content: center; margin-top: var(--space-4); }
      .answers .button { flex: 0 1 9rem; min-height: 2.75rem; font-size: var(--text-body); }
      kbd { padding: 0 0.35em; border: 1px solid var(--rule); border-radius: 4px; color: var(--ink-soft); font: var(--text-small) var(--sans); }
      .rated { border-radius: 2px; background: var(--rule); }
      .verdicts { max-height: 24rem; }
      .verdicts td { min-width: 4rem; }
      h2:focus { outline: none; }
      @media (width < 52rem) {
        .text { height: auto; }
        .ballot { position: sticky; bottom: var(--space-2); gap: var(--space-1); box-shadow: var(--shadow); }
        .answers { margin-top: var(--space-2); }
      }
      @media (pointer: coarse) { kbd { display: none; } }
    `,
  ];
  static override properties = { sheets: { state: true }, isRevealed: { state: true } };
  declare sheets?: RatingSheet[];
  declare isRevealed: boolean;
  readonly #task = new LabTask(this, 'lab rating');
  /** By corpus, then by suggestion, in the order given. Other settings do not ask the same question again. */
  readonly #verdictsByCorpus = new Map<string, Map<string, boolean>>();

  constructor() {
    super(SETTINGS);
    addEventListener('keydown', (event) => this.#onKey(event));
  }

  get #offered(): IndexerName[] {
    return this.corpus.hasLabels ? OFFERED : UNTRAINED;
  }

  get #indexers(): IndexerName[] {
    const usable = this.#offered.filter((name) => this.settings.indexers.includes(name));
    return usable.length > 0 ? usable : UNTRAINED;
  }

  get #verdicts(): Map<string, boolean> {
    const verdicts = this.#verdictsByCorpus.get(this.corpus.id) ?? new Map();
    this.#verdictsByCorpus.set(this.corpus.id, verdicts);
    return verdicts;
  }

  get #suggestions(): PooledSuggestion[] {
    return this.sheets?.flatMap(({ suggestions }) => suggestions) ?? [];
  }

  get #next(): PooledSuggestion | undefined {
    return this.#suggestions.find(({ key }) => !this.#verdicts.has(key));
  }

  protected override async start(): Promise<void> {
    this.sheets = undefined;
    this.isRevealed = false;
    const { corpus, seed } = this;
    const options = { ...this.settings, indexers: this.#indexers, seed };
    const sheets = await this.#task.run('Drawing documents', (api, report) =>
      api.draw(corpus, options, report),
    );
    if (sheets) this.sheets = sheets;
  }

  #set(changes: Partial<SettingsOf<typeof SETTINGS>>): void {
    this.change(changes);
    this.start();
  }

  #rate(isGood: boolean): void {
    if (!this.#next) return;
    this.#verdicts.set(this.#next.key, isGood);
    this.requestUpdate();
    if (!this.#next) this.#reveal();
  }

  #undo(): void {
    const last = this.#suggestions.findLast(({ key }) => this.#verdicts.has(key));
    if (last) this.#verdicts.delete(last.key);
    this.requestUpdate();
  }

  async #reveal(): Promise<void> {
    this.isRevealed = true;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#shares')?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const isElsewhere = event
      .composedPath()
      .some((at) => at instanceof Element && at.matches('input, dialog'));
    if (isElsewhere || !this.offsetParent || this.isRevealed) return;
    const key = event.key.toLowerCase();
    if (key === 'g' || key === 'b') this.#rate(key === 'g');
    if (key === 'u') this.#undo();
  }

  override render(): TemplateResult {
    const { documents, top } = this.settings;
    return html`<div class="panel">
      <div class="controls">
        ${indexerChips(this.#offered, this.#indexers, (indexers) => this.#set({ indexers }))}
        ${numberField('Documents', SETTINGS.documents, documents, (value) => this.#set({ documents: value }))}
        ${numberField('Topics from each', SETTINGS.top, top, (value) => this.#set({ top: value }))}
        ${this.sheets || this.#task.isRunning ? nothing : html`<button class="button primary" @click=${this.start}>Start</button>`}
      </div>
      ${this.#task.render()}${this.sheets && this.#round(this.sheets)}${EXPLANATIONS}
    </div>`;
  }

  #round(sheets: RatingSheet[]): TemplateResult {
    const next = this.#next;
    if (this.#suggestions.length === 0)
      return html`<p class="note">These indexers suggest nothing for these documents. Try more documents or another seed.</p>`;
    if (next && !this.isRevealed) return this.#ballot(sheets, next);
    const resume = (): void => {
      this.isRevealed = false;
    };
    return html`${ratingResults(this.#indexers, sheets, this.#verdicts)}
      ${next ? html`<p><button class="button" @click=${resume}>Rate the rest</button></p>` : html`<p class="small">To narrow the intervals, ask for more documents. Your ratings are kept until you close the page.</p>`}`;
  }

  #ballot(sheets: RatingSheet[], next: PooledSuggestion): TemplateResult {
    const at = sheets.findIndex(({ suggestions }) => suggestions.includes(next));
    const { id, title, text } = sheets[at];
    const total = this.#suggestions.length;
    const done = this.#suggestions.filter(({ key }) => this.#verdicts.has(key)).length;
    return html`<div class="columns">
      <article class="document card">
        <p class="eyebrow">Document ${at + 1} of ${sheets.length}</p>
        <h2 aria-live="polite">${title || id}</h2>
        ${keyed(sheets[at], html`<p class="text" tabindex="0">${text.replace(/(?<!\n)\n(?=\S)/g, ' ')}</p>`)}
      </article>
      <section class="ballot card" aria-label="Rate a suggestion">
        <div class="progress"><p class="small number">${done} of ${total} rated</p><div class="rated">${bar(done / total)}</div></div>
        <div>
          <p class="small">Is this a good topic for the document?</p>
          <p class="label" aria-live="polite">${next.label}</p>
          <div class="answers row">
            <button class="button" aria-keyshortcuts="G" @click=${() => this.#rate(true)}>Good <kbd aria-hidden="true">G</kbd></button>
            <button class="button" aria-keyshortcuts="B" @click=${() => this.#rate(false)}>Bad <kbd aria-hidden="true">B</kbd></button>
          </div>
        </div>
        <div class="row apart">
          <button class="button quiet" aria-keyshortcuts="U" ?disabled=${done === 0} @click=${this.#undo}>Undo <kbd aria-hidden="true">U</kbd></button>
          <button class="button quiet" ?disabled=${done === 0} @click=${this.#reveal}>Stop and show results</button>
        </div>
      </section>
    </div>`;
  }
}

customElements.define('rating-panel', RatingPanel);
