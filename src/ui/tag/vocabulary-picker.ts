import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { progressBar } from '../shared/feedback.ts';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import type { Column, TagSession } from './session.ts';

/** Takes a column's vocabulary file, chosen or dropped, and says how reading it went. */
class VocabularyPicker extends LitElement {
  static override styles = [
    baseStyles,
    css`
      .zone { padding: var(--space-3); border: 1px dashed var(--rule); border-radius: var(--radius-large); }
      .zone.over { border-color: var(--tint); background: color-mix(in srgb, var(--tint) 10%, transparent); }
      p { overflow-wrap: anywhere; }
      .button { white-space: normal; }
    `,
  ];
  static override properties = { session: {}, column: {}, isOver: { state: true } };
  declare session: TagSession;
  declare column: Column;
  declare isOver: boolean;

  #onDrag(event: DragEvent): void {
    event.preventDefault();
    this.isOver = event.type === 'dragover';
    if (event.type === 'drop') this.#read(event.dataTransfer?.files[0]);
  }

  #onChoice({ target }: Event): void {
    const input = target as HTMLInputElement;
    this.#read(input.files?.[0]);
    // Otherwise a mended file of the same name would fire no event.
    input.value = '';
  }

  #read(file?: File): void {
    if (file) this.session.readVocabulary(this.column.indexer, file);
  }

  override render(): TemplateResult {
    const { indexer, vocabulary, preparing, preparationFailure } = this.column;
    const about = vocabulary
      ? html`<p class="small">${formatCount(vocabulary.concepts, 'concept')} from ${vocabulary.name}</p>`
      : html`<p>Drop a thesaurus or a list of terms here.</p>`;
    const choose = (): void => this.renderRoot.querySelector('input')?.click();
    return html`<div
      class="zone stack ${this.isOver ? 'over' : ''}"
      @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}
    >
      ${preparing ? progressBar(preparing) : about}
      ${preparationFailure ? html`<p class="failure" role="alert">${preparationFailure}</p>` : nothing}
      <button
        class=${preparing || vocabulary ? 'button' : 'button primary'}
        @click=${preparing ? () => this.session.cancelPreparation(indexer) : choose}
      >${preparing ? 'Cancel' : vocabulary ? 'Choose another' : 'Choose a vocabulary'}</button>
      ${vocabulary ? nothing : html`<p class="small">SKOS, TSV, CSV, or one term a line. It stays on this device.</p>`}
      <input type="file" hidden @change=${this.#onChoice} />
    </div>`;
  }
}

customElements.define('vocabulary-picker', VocabularyPicker);
