import { css, html, nothing, type TemplateResult } from 'lit';
import type { TfidfTrace } from '../../../indexers/tfidf.ts';
import type { WikipediaTrace } from '../../../indexers/wikipedia/trace.ts';
import type { Span } from '../../../text/analysis.ts';
import type { Specimen, TreeLook } from '../../../workers/lab/inside.ts';
import '../../collection/marked-text.ts';
import { accentOf } from '../../shared/indexer-colour.ts';
import { numberField } from '../controls.ts';
import { LabPanel } from '../lab-panel.ts';
import { LabTask } from '../lab-task.ts';
import { whole } from '../settings.ts';
import { labStyles } from '../styles.ts';
import { MAUI_ANSWERS, mauiInstrument } from './maui-instrument.ts';
import { explanations } from './parts.ts';
import { type Bench, INSIDE_SETTINGS, type InsideSettings } from './settings.ts';
import { TFIDF_ANSWERS, tfidfControls, tfidfInstrument } from './tfidf-instrument.ts';
import { TREE_ANSWERS, treeControls, treeInstrument } from './tree-instrument.ts';

type Look =
  | ({ indexer: 'trees' } & TreeLook)
  | { indexer: 'tfidf'; specimen: Specimen; trace: TfidfTrace }
  | { indexer: 'wikipedia'; specimen: Specimen; trace: WikipediaTrace };

const INSTRUMENTS = {
  trees: { title: 'Decision tree', answers: TREE_ANSWERS },
  tfidf: { title: 'TF×IDF', answers: TFIDF_ANSWERS },
  wikipedia: { title: 'Maui', answers: MAUI_ANSWERS },
};

/** Three indexers, each taken apart on one document. */
class InsidePanel extends LabPanel<typeof INSIDE_SETTINGS> {
  static override styles = [
    labStyles,
    css`
      .panel { position: relative; --tint: var(--accent); }
      h3 { font-size: var(--text-reading); overflow-wrap: anywhere; }
      /* Brief work must not move the controls under the pointer, or flicker. */
      .working { position: absolute; z-index: 1; inset: 0 0 auto; padding: var(--space-3); background: var(--paper); animation: appear 0s 400ms backwards; }
      @keyframes appear { from { visibility: hidden; } }
      .results { min-height: 4rem; }
      .split { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-4); }
      @media (width >= 62rem) { .split { grid-template-columns: minmax(0, 2fr) minmax(0, 1fr); } }
      .pairs { grid-template-columns: repeat(auto-fit, minmax(min(100%, max(26rem, 40%)), 1fr)); }
      .split > .card { align-content: space-between; }
      .tree::part(drawing) { overflow: auto; max-height: 28rem; }
      .listing { max-height: 24rem; font-size: var(--text-small); }
      .listing thead th { position: sticky; top: 0; background: var(--sheet); white-space: normal; }
      .listing :is(th, td) { padding-block: 0.35rem; vertical-align: middle; }
      .listing button { text-align: start; text-decoration: underline dotted var(--ink-soft); text-underline-offset: 0.25em; }
      tr:has([aria-pressed='true']) { background: color-mix(in srgb, var(--tint) 14%, transparent); }
      .faint, .faint th { color: var(--ink-soft); font-weight: 400; }
      .scale { display: inline-block; width: clamp(1.5rem, 5vw, 5rem); margin-left: var(--space-2); }
      .scale .bar { height: 6px; }
      @media (width < 40rem) { .scale { display: none; } .listing :is(th, td) { padding-inline: var(--space-1); } }
      .against { --tint: var(--danger); }
      .card > .row { min-height: var(--control-height); }
      marked-text { height: 22rem; border-radius: var(--radius); background: var(--paper); }
      textarea {
        padding: var(--space-2); border: 1px solid var(--rule); border-radius: var(--radius);
        background: var(--sheet); color: inherit; font: 1rem / 1.5 var(--serif); resize: vertical;
      }
    `,
  ];
  static override properties = { look: { state: true }, ownText: { state: true }, picked: { state: true } };
  declare look?: Look;
  declare ownText?: string;
  declare picked?: Bench['picked'];
  readonly #task = new LabTask(this, 'lab inside');
  #isOutdated = false;

  constructor() {
    super(INSIDE_SETTINGS);
  }

  protected override start(): void {
    this.look = undefined;
    this.#task.cancel();
    this.#refresh();
  }

  /** Waits for work under way, since cancelling would lose the documents that the worker has read. */
  async #refresh(): Promise<void> {
    this.#isOutdated = this.#task.isRunning;
    if (this.#isOutdated) return;
    const { indexer, document, topic, learner, pruning, nounsOnly, lemmas, idf } = this.settings;
    const subject = { corpus: this.corpus, seed: this.seed, document, ownText: this.ownText };
    const look = await this.#task.run('Looking inside', async (api, report): Promise<Look> => {
      if (indexer === 'wikipedia') return { indexer, ...(await api.maui(subject)) };
      if (indexer === 'tfidf')
        return { indexer, ...(await api.tfidf(subject, { nounsOnly, lemmas, idf }, report)) };
      return {
        indexer,
        ...(await api.tree(subject, { topic, isSmall: learner !== 'all', pruning }, report)),
      };
    });
    if (this.#task.isRunning) return;
    this.look = look;
    this.picked = undefined;
    if (this.#isOutdated) this.#refresh();
  }

  readonly #change = (changes: Partial<InsideSettings>): void => {
    if ('document' in changes) this.ownText = undefined;
    this.change(changes);
    // The trees of all depths come together.
    if (!('depth' in changes && this.look)) this.#refresh();
  };

  #write(text: string | undefined): void {
    this.ownText = text;
    this.#refresh();
  }

  override render(): TemplateResult {
    const { settings } = this;
    const { indexer } = settings;
    const look = this.look?.indexer === indexer ? this.look : undefined;
    const pick = (picked: Bench['picked']): void => {
      this.picked = picked;
    };
    const bench: Bench = { settings, change: this.#change, picked: this.picked ?? {}, pick };
    const chip = (name: InsideSettings['indexer']): TemplateResult =>
      html`<button class="button chip" .style=${accentOf(name)} aria-pressed=${name === indexer}
        @click=${() => this.#change({ indexer: name })}>${INSTRUMENTS[name].title}</button>`;
    return html`<div class="panel" .style=${accentOf(indexer)}>
      <div class="controls">
        <div class="field" role="group" aria-label="Indexer">
          <span>Indexer</span><div class="row wrap">${chip('trees')}${chip('tfidf')}${chip('wikipedia')}</div>
        </div>
        ${indexer === 'trees' ? treeControls(bench, look?.indexer === 'trees' ? look : undefined) : nothing}
        ${indexer === 'tfidf' ? tfidfControls(bench) : nothing}
        ${this.#documentControls(look?.specimen)}
      </div>
      ${
        this.ownText === undefined
          ? nothing
          : html`<textarea rows="3" aria-label="Your text" placeholder="Type or paste a text. It stays on this device, and out of the link."
              @input=${({ target }: Event) => this.#write((target as HTMLTextAreaElement).value)}></textarea>`
      }
      <div class="panel results" aria-busy=${this.#task.isRunning}>
        <div class=${this.#task.isRunning ? 'working' : ''} ?hidden=${look && !this.#task.isRunning}>${this.#task.render()}</div>
        ${look ? this.#instrument(look, bench) : nothing}
        ${look || this.#task.isRunning ? nothing : html`<p><button class="button" @click=${this.#refresh}>Run again</button></p>`}
      </div>
      ${explanations(INSTRUMENTS[indexer].answers)}
    </div>`;
  }

  #documentControls(specimen?: Specimen): TemplateResult {
    const isOwn = this.ownText !== undefined;
    const range = whole(1, 1, specimen?.corpusSize ?? INSIDE_SETTINGS.document.max);
    const number = Math.min(range.max, this.settings.document || (specimen?.number ?? 1));
    return html`${isOwn ? nothing : numberField('Document', range, number, (document) => this.#change({ document }))}
      <button class="button chip" aria-pressed=${isOwn} @click=${() => this.#write(isOwn ? undefined : '')}>Your own text</button>`;
  }

  #instrument(look: Look, bench: Bench): TemplateResult {
    const { text, topics } = look.specimen;
    const textCard = (
      heading: string,
      note: string,
      spans: Span[],
      action?: TemplateResult,
    ): TemplateResult =>
      html`<section class="card" aria-label=${heading}>
        <div class="row apart wrap"><h3>${heading}</h3>${action}</div>
        <p class="small">${note}</p>
        <marked-text .text=${text} .spans=${spans}></marked-text>
        ${topics.length > 0 ? html`<p class="small">Its topics in the corpus: <b>${topics.join(', ')}</b></p>` : nothing}
      </section>`;
    if (look.indexer === 'trees') return treeInstrument(look, bench, textCard);
    if (look.indexer === 'tfidf') return tfidfInstrument(look.trace, bench, textCard);
    return mauiInstrument(look.trace, bench, textCard);
  }
}

customElements.define('inside-panel', InsidePanel);
