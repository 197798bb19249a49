import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { LANGUAGES, type LanguageCode } from '../../text/languages.ts';
import { formatBytes } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import { OfflineKeeper, type OfflineStatus } from './keeper.ts';

const MESSAGES: Record<OfflineStatus, string> = {
  unsupported:
    'Keyleaf cannot work offline here. That needs HTTPS, and a browser that allows service workers.',
  storing: 'Getting ready to work offline…',
  ready: 'Ready to work offline in',
  failed: 'Not everything could be stored for offline use. Check your connection and free space.',
  deleted: 'Nothing is stored for offline use until your next visit.',
};

/** Says what works offline, and offers the other language and new versions. */
class OfflineStatusElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      .row { flex-wrap: wrap; }
      .state { min-height: var(--control-height); margin-bottom: var(--space-2); }
      .update {
        position: fixed; z-index: 10; right: var(--gutter); bottom: var(--space-4);
        max-width: min(24rem, 100vw - 2 * var(--gutter)); padding: var(--space-4);
        border: 1px solid var(--rule); border-radius: var(--radius-large);
        background: var(--sheet); box-shadow: var(--shadow);
      }
    `,
  ];
  static override properties = { obstacle: { state: true }, isPutOff: { state: true } };
  declare obstacle?: string;
  declare isPutOff?: boolean;
  readonly #keeper = new OfflineKeeper(() => this.requestUpdate());

  async #update(): Promise<void> {
    // Asked beforehand: a page that stayed after the switch would have lost its own scripts.
    if (!dispatchEvent(new Event('beforeunload', { cancelable: true }))) {
      this.obstacle =
        'Your collection is not saved. Save it, export its project file or close it, then update.';
    } else if (await this.#keeper.page.switchVersion()) {
      location.reload();
    } else {
      this.obstacle = 'Keyleaf is open in another tab. Close that tab, then update.';
    }
  }

  #putOff(isPutOff: boolean): void {
    this.isPutOff = isPutOff;
    this.obstacle = undefined;
  }

  override render(): TemplateResult {
    const { status, missing, page } = this.#keeper;
    const languages = status === 'ready' || status === 'failed' ? [...missing] : [];
    const whole = languages.flatMap(([lang, bytes]) => (bytes ? [] : LANGUAGES[lang].name));
    const lacking = languages.filter(([, bytes]) => bytes);
    const message = [
      status === 'ready' ? `${MESSAGES.ready} ${whole.join(' and ')}.` : MESSAGES[status],
      ...lacking.map(([lang]) => `${LANGUAGES[lang].name} needs a connection.`),
    ].join(' ');
    const retry = html`<button class="button" @click=${() => this.#keeper.store()}>Try storing again</button>`;
    const reopen = html`<button class="button" @click=${() => this.#putOff(false)}>Update…</button>`;
    return html`<div class="state row">
        <p class="small" aria-live="polite">${message}</p>
        ${status === 'failed' ? retry : lacking.map(([lang, bytes]) => this.#offer(lang, bytes))}
        ${this.isPutOff ? reopen : nothing}
      </div>
      <div aria-live="polite">${page.hasUpdate && !this.isPutOff ? this.#notice() : nothing}</div>`;
  }

  #offer(lang: LanguageCode, bytes: number): TemplateResult {
    return html`<button class="button" @click=${() => this.#keeper.store(lang)}>
      Add ${LANGUAGES[lang].name} (${formatBytes(bytes)})
    </button>`;
  }

  #notice(): TemplateResult {
    return html`<section class="update stack" aria-label="New version">
      <p><strong>A new version is ready.</strong></p>
      <p class="small">
        Updating reloads the page, which clears the Tag view and the Lab’s results and ratings.
        Otherwise it starts after you have closed Keyleaf.
      </p>
      ${this.obstacle ? html`<p class="failure" role="alert">${this.obstacle}</p>` : nothing}
      <div class="row">
        <button class="button primary" @click=${this.#update}>Update and reload</button>
        <button class="button" @click=${() => this.#putOff(true)}>Later</button>
      </div>
    </section>`;
  }
}

customElements.define('offline-status', OfflineStatusElement);
