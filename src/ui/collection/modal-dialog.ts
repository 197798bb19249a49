import { css, html, LitElement, type TemplateResult } from 'lit';
import { icon } from '../shared/icons.ts';
import { baseStyles } from '../shared/styles.ts';

/** Open for as long as it is in the page. Fires `close` when the user wants it gone. */
class ModalDialog extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: contents; }
      dialog { width: var(--dialog-width, 38rem); max-width: calc(100vw - 1.5rem); padding: clamp(1rem, 4vw, 1.5rem); color: inherit; }
      dialog::backdrop { background: #0b100d99; }
      header { margin-bottom: var(--space-3); overflow-wrap: anywhere; }
    `,
  ];
  static override properties = { heading: {} };
  declare heading: string;
  #opener?: Element | null;

  override firstUpdated(): void {
    this.#opener = document.activeElement;
    while (this.#opener?.shadowRoot?.activeElement) this.#opener = this.#opener.shadowRoot.activeElement;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  /** A dialog that is removed does not hand the focus back by itself. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #close(): void {
    this.dispatchEvent(new Event('close'));
  }

  override render(): TemplateResult {
    return html`<dialog class="sheet" aria-labelledby="heading" @close=${this.#close}>
      <header class="row apart">
        <h2 id="heading">${this.heading}</h2>
        <button class="button quiet" aria-label="Close" @click=${this.#close}>${icon('close')}</button>
      </header>
      <slot></slot>
    </dialog>`;
  }
}

customElements.define('modal-dialog', ModalDialog);
