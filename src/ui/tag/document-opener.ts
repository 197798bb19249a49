import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { onChosen } from '../shared/file-button.ts';
import { baseStyles } from '../shared/styles.ts';
import { WorkerTask } from '../shared/task.ts';

/** Reads a chosen file, or one dropped on its parent, and fires `open` with the text. */
export class DocumentOpener extends LitElement {
  static override styles = [
    baseStyles,
    css`
      div.stack { gap: 0; }
      .opener { width: 100%; }
      .opener p { flex: 1; min-width: 0; overflow-wrap: anywhere; }
      .failure { margin-top: var(--space-2); }
    `,
  ];
  static override properties = {
    opened: { state: true },
    isOver: { type: Boolean, reflect: true, attribute: 'over' },
  };
  /** Says where the text came from. */
  declare opened?: string;
  declare isOver: boolean;
  readonly #task = new WorkerTask(this);

  override firstUpdated(): void {
    // In the capture phase, because the editor would insert a file's bytes as text.
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      this.parentElement?.addEventListener(type, (event) => this.#onDrag(event), { capture: true });
    }
  }

  /** The text has changed, so a file that is still being read must not replace it. */
  reset(): void {
    this.#task.cancel();
    this.opened = undefined;
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    this.isOver = event.type === 'dragover';
    if (event.type === 'drop') this.#open([...event.dataTransfer.files]);
  }

  async #open([file, ...others]: File[]): Promise<void> {
    const document = file && (await this.#task.run(`Reading ${file.name}`, (api) => api.openDocument(file)));
    if (!document) return;
    this.dispatchEvent(new CustomEvent('open', { detail: document.text }));
    const isOneOfSeveral = document.hasMore || others.length > 0;
    this.opened = isOneOfSeveral
      ? `${file.name}: the first document only. The Collection view takes them all.`
      : file.name;
  }

  override render(): TemplateResult {
    const invitation = html`<div class="opener row">
      <p class="small" aria-live="polite">${this.opened ?? 'Drop a PDF, Word or text file here.'}</p>
      <button class="button quiet" @click=${() => this.renderRoot.querySelector('input')?.click()}>Open a file</button>
    </div>`;
    return html`<div class="stack">
      ${this.#task.render()}${this.#task.isRunning ? nothing : invitation}
      <input type="file" hidden @change=${onChosen((files) => this.#open(files))} />
    </div>`;
  }
}

customElements.define('document-opener', DocumentOpener);
