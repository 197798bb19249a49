import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import type { LabCorpus } from '../../workers/lab/corpus.ts';
import '../shared/copy-button.ts';
import { failure, progressBar } from '../shared/feedback.ts';
import { icon } from '../shared/icons.ts';
import { numberField } from './controls.ts';
import { SAMPLE_CORPUS } from './corpus-picker.ts';
import type { SettingsEvent } from './lab-panel.ts';
import { FRAME_SETTINGS, type Link, readLink, TABS, type Tab, writeLink } from './link.ts';
import { labStyles } from './styles.ts';

const ADDRESS = '#lab';
const TITLES: Record<Tab, string> = {
  compare: 'Compare',
  inside: 'Look inside',
  coverage: 'Coverage',
  rating: 'Blind rating',
};
const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const REFUSALS_NAMED = 5;
const NAME_LENGTH = 30;

/** Experiments on one corpus with one seed. The address always holds the settings, so it can be shared. */
class LabView extends LitElement {
  static override styles = [
    labStyles,
    css`
      .top { flex-wrap: wrap-reverse; gap: var(--space-2) var(--space-5); border-bottom: 1px solid var(--rule); align-items: start; }
      [role='tablist'] { gap: var(--space-5); }
      [role='tab'] {
        margin-bottom: -1px; padding: var(--space-2) 0; border-bottom: 2px solid transparent;
        color: var(--ink-soft); font-weight: 600; white-space: nowrap;
      }
      [role='tab']:hover, [aria-selected='true'] { color: var(--ink); }
      [role='tab'][aria-selected='true'] { border-color: var(--tint); }
      .shared { gap: var(--space-2) var(--space-4); min-width: 0; padding-bottom: var(--space-2); }
      .shared .field { display: flex; align-items: center; gap: var(--space-2); }
      @media (width < 40rem) {
        [role='tablist'] { flex: 1; justify-content: space-between; gap: var(--space-2); font-size: var(--text-small); }
      }
    `,
  ];
  #corpus = SAMPLE_CORPUS;
  #link: Link = readLink('');
  /** As the link had them when it was opened, so that a panel's own changes do not restart it. */
  #linked = this.#link.panels;
  #refused: string[] = [];
  #lacksCorpus = false;
  readonly #panels = new Map<Tab, 'loading' | 'ready' | 'failed'>();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => this.#followAddress());
    this.#followAddress();
  }

  get #address(): string {
    const query = writeLink(this.#link);
    return query ? `${ADDRESS}?${query}` : ADDRESS;
  }

  /** Never bare, because that would leave the settings of someone who has the Lab open. */
  get #sharedAddress(): string {
    return new URL(`${ADDRESS}?${writeLink(this.#link) || `tab=${TABS[0]}`}`, location.href).href;
  }

  #followAddress(): void {
    const query = queryInAddress();
    if (query === undefined) return;
    // The bare address, as in the page's navigation, comes back to the Lab as it was left.
    if (query && location.hash !== this.#address) {
      const { frame, panels, refused } = readLink(query);
      if (frame.corpus === 'reuters') this.#corpus = SAMPLE_CORPUS;
      this.#lacksCorpus = frame.corpus === 'own' && this.#corpus.isSample;
      this.#link = { frame, panels: { ...panels } };
      this.#linked = panels;
      this.#refused = refused;
    }
    this.#change({});
  }

  #change(changes: Partial<Link['frame']>): void {
    const corpus = this.#corpus.isSample ? 'reuters' : 'own';
    this.#link.frame = { ...this.#link.frame, ...changes, corpus };
    if (queryInAddress() !== undefined) history.replaceState(null, '', this.#address);
    if (!this.#panels.has(this.#link.frame.tab)) this.#load(this.#link.frame.tab);
    this.requestUpdate();
  }

  async #load(tab: Tab): Promise<void> {
    this.#panels.set(tab, 'loading');
    this.requestUpdate();
    try {
      await import(`./${tab}/${tab}-panel.ts`);
      this.#panels.set(tab, 'ready');
    } catch {
      this.#panels.set(tab, 'failed');
    }
    this.requestUpdate();
  }

  #onCorpus({ detail }: CustomEvent<LabCorpus>): void {
    this.#corpus = detail;
    this.#lacksCorpus = false;
    this.#change({});
  }

  #onSettings(tab: Tab, { detail: { written, refused } }: SettingsEvent): void {
    this.#link.panels = { ...this.#link.panels, [tab]: written };
    this.#refused.push(...refused.map((name) => `${tab}.${name}`));
    this.#change({});
  }

  #onTabKey({ key }: KeyboardEvent): void {
    if (!TAB_STEPS[key]) return;
    const tab = TABS[(TABS.indexOf(this.#link.frame.tab) + TAB_STEPS[key] + TABS.length) % TABS.length];
    this.#change({ tab });
    this.renderRoot.querySelector<HTMLElement>(`#${tab}`)?.focus();
  }

  #dismiss(): void {
    this.#refused = [];
    this.#lacksCorpus = false;
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { tab: current, seed } = this.#link.frame;
    const tabButton = (tab: Tab): TemplateResult =>
      html`<button id=${tab} role="tab" aria-selected=${tab === current} tabindex=${tab === current ? 0 : -1}
        @click=${() => this.#change({ tab })}>${TITLES[tab]}</button>`;
    const tabPanel = (tab: Tab): TemplateResult =>
      html`<div role="tabpanel" aria-labelledby=${tab} ?hidden=${tab !== current}>${this.#panel(tab)}</div>`;
    return html`<div class="panel">
      <div class="top row apart">
        <div class="row" role="tablist" aria-label="Experiments" @keydown=${this.#onTabKey}>${TABS.map(tabButton)}</div>
        <div class="shared row wrap">
          <corpus-picker .corpus=${this.#corpus} @corpus=${this.#onCorpus}></corpus-picker>
          ${numberField('Seed', FRAME_SETTINGS.seed, seed, (value) => this.#change({ seed: value }))}
          <copy-button label="Copy link" .text=${this.#sharedAddress}></copy-button>
        </div>
      </div>
      ${this.#notice()}${TABS.map(tabPanel)}
    </div>`;
  }

  #notice(): TemplateResult | undefined {
    if (!this.#lacksCorpus && this.#refused.length === 0) return undefined;
    const names = this.#refused.slice(0, REFUSALS_NAMED).map((name) => `“${name.slice(0, NAME_LENGTH)}”`);
    if (this.#refused.length > REFUSALS_NAMED) names.push('others');
    return html`<div class="note row apart" role="status">
      <p>
        ${this.#lacksCorpus ? 'This link was made with the sender’s own documents, which a link never carries. The Reuters sample stands in until you choose the same corpus.' : nothing}
        ${names.length > 0 ? `Part of this link was not understood, and defaults are used instead: ${names.join(', ')}.` : nothing}
      </p>
      <button class="button quiet" aria-label="Dismiss" @click=${this.#dismiss}>${icon('close')}</button>
    </div>`;
  }

  #panel(tab: Tab): TemplateResult | undefined {
    const state = this.#panels.get(tab);
    if (state === 'loading') return progressBar({ stage: `Opening ${TITLES[tab]}`, done: 0 });
    if (state === 'failed')
      return failure(`${TITLES[tab]} could not be loaded. Check your connection.`, () => this.#load(tab));
    const tag = unsafeStatic(`${tab}-panel`);
    const { seed, tab: current } = this.#link.frame;
    return (
      state &&
      staticHtml`<${tag} .corpus=${this.#corpus} .seed=${seed} .linked=${this.#linked[tab]} .isShown=${tab === current}
        @settings=${(event: SettingsEvent) => this.#onSettings(tab, event)}></${tag}>`
    );
  }
}

/** Gives nothing while another view shows. */
function queryInAddress(): string | undefined {
  return location.hash.split('?')[0] === ADDRESS ? location.hash.slice(ADDRESS.length + 1) : undefined;
}

customElements.define('lab-view', LabView);
