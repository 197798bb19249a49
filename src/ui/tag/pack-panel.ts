import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { OwnPack } from '../../storage/own-packs.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { PackInfo } from '../../wikipedia/pack-format.ts';
import { createWorker, ownPacks } from '../../workers/client.ts';
import { progressBar } from '../shared/feedback.ts';
import { FileZone, zoneStyles } from '../shared/file-zone.ts';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';

/** Says what the packs were built from, and takes the user's own. Fires `replace` when a language's pack changes. */
class PackPanel extends LitElement {
  static override styles = [
    baseStyles,
    zoneStyles,
    css`
      .zone { grid-template-columns: minmax(0, 1fr); overflow-wrap: anywhere; }
      .row { flex-wrap: wrap; width: 100%; }
      .row p { flex: 1 1 16rem; }
      strong { color: var(--ink); font-weight: 600; }
    `,
  ];
  static override properties = { pack: {}, checking: { state: true }, failure: { state: true } };
  /** The one in use. */
  declare pack?: PackInfo;
  declare checking?: AbortController;
  declare failure?: string;
  readonly #zone = new FileZone(this, (files) => this.#add(files));
  readonly #redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    ownPacks.addEventListener('change', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    ownPacks.removeEventListener('change', this.#redraw);
  }

  async #add(files: File[]): Promise<void> {
    this.checking?.abort();
    const checking = new AbortController();
    const worker = createWorker();
    this.checking = checking;
    await this.#change(async () =>
      ownPacks.add(await worker.run((api) => api.checkPack(files), checking.signal)),
    );
    worker.stop();
    if (this.checking === checking) this.checking = undefined;
  }

  async #change(change: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    try {
      await change();
      this.dispatchEvent(new Event('replace'));
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== 'AbortError') this.failure = message;
    }
  }

  override render(): TemplateResult {
    const { pack, checking, failure } = this;
    const invitation = html`<p class="small">
      Built a fuller pack with <code>keyleaf pack</code>? Drop its three files here. They stay on this device.
    </p>`;
    const content = html`
      ${pack && !ownPacks.packs.has(pack.lang) ? html`<p class="small">${describe('The', pack)}</p>` : nothing}
      ${[...ownPacks.packs.values()].map((own) => this.#own(own))}
      ${failure ? html`<p class="failure" role="alert">${failure}</p>` : nothing}
      ${checking ? progressBar({ stage: 'Checking the pack', done: 0 }) : nothing}
      <div class="row">
        ${invitation}
        <button class="button" @click=${checking ? () => checking.abort() : this.#zone.choose}>
          ${checking ? 'Cancel' : 'Choose a pack'}
        </button>
      </div>
    `;
    return html`<section aria-label="Language packs">${this.#zone.render(content, { multiple: true })}</section>`;
  }

  #own({ info, isStored }: OwnPack): TemplateResult {
    return html`<div class="row">
      <p class="small">
        ${describe('Your', info)}
        ${isStored ? 'It is kept in this browser.' : 'This browser would not store it, so it lasts until the page is closed.'}
      </p>
      <button
        class="button"
        aria-label="Remove your ${LANGUAGES[info.lang].name} pack"
        @click=${() => this.#change(() => ownPacks.remove(info.lang))}
      >Remove</button>
    </div>`;
  }
}

function describe(whose: string, info: PackInfo): TemplateResult {
  return html`<strong>${whose} ${LANGUAGES[info.lang].name} pack</strong> was built from ${info.source}.
    It knows ${formatCount(info.words, 'word')} and ${formatCount(info.concepts, 'concept')}. ${info.credit}.`;
}

customElements.define('pack-panel', PackPanel);
