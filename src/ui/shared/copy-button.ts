import { html, LitElement, type TemplateResult } from 'lit';
import { icon } from './icons.ts';
import { baseStyles } from './styles.ts';

const OUTCOME_MS = 2000;

class CopyButton extends LitElement {
  static override styles = baseStyles;
  static override properties = { text: {}, subject: {}, label: {}, outcome: { state: true } };
  declare text: string;
  /** Completes the button's name for a screen reader: "Copy the Wikipedia topics". */
  declare subject: string;
  /** Shown in the place of “Copy” and the subject. */
  declare label?: string;
  declare outcome?: 'Copied' | 'Copying was refused';

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = 'Copied';
    } catch {
      this.outcome = 'Copying was refused';
    }
    setTimeout(() => {
      this.outcome = undefined;
    }, OUTCOME_MS);
  }

  override render(): TemplateResult {
    return html`<button class="button quiet" aria-live="polite" @click=${this.#copy}>
      ${icon(this.outcome === 'Copied' ? 'check' : 'copy')}
      ${this.outcome ?? this.label ?? html`Copy<span class="unseen"> ${this.subject}</span>`}
    </button>`;
  }
}

customElements.define('copy-button', CopyButton);
