import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { progressBar } from '../shared/feedback.ts';
import { FileZone, zoneStyles } from '../shared/file-zone.ts';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import type { Column, TagSession } from './session.ts';

/** Takes a column's vocabulary file, chosen or dropped, and says how reading it went. */
class VocabularyPicker extends LitElement {
  static override styles = [
    baseStyles,
    zoneStyles,
    css`
      p { overflow-wrap: anywhere; }
      .button { white-space: normal; }
    `,
  ];
  static override properties = { session: {}, column: {} };
  declare session: TagSession;
  declare column: Column;
  readonly #zone = new FileZone(this, ([file]) => this.session.readVocabulary(this.column.indexer, file));

  override render(): TemplateResult {
    const { indexer, vocabulary, preparing, preparationFailure } = this.column;
    const about = vocabulary
      ? html`<p class="small">${formatCount(vocabulary.concepts, 'concept')} from ${vocabulary.name}</p>`
      : html`<p>Drop a thesaurus or a list of terms here.</p>`;
    return this.#zone.render(html`
      ${preparing ? progressBar(preparing) : about}
      ${preparationFailure ? html`<p class="failure" role="alert">${preparationFailure}</p>` : nothing}
      <button
        class=${preparing || vocabulary ? 'button' : 'button primary'}
        @click=${preparing ? () => this.session.cancelPreparation(indexer) : this.#zone.choose}
      >${preparing ? 'Cancel' : vocabulary ? 'Choose another' : 'Choose a vocabulary'}</button>
      ${vocabulary ? nothing : html`<p class="small">SKOS, TSV, CSV, or one term a line. It stays on this device.</p>`}
    `);
  }
}

customElements.define('vocabulary-picker', VocabularyPicker);
