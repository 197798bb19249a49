import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { INDEXERS } from '../../indexers/registry.ts';
import { FileZone, zoneStyles } from '../shared/file-zone.ts';
import { saveFile } from '../shared/save-file.ts';
import { baseStyles } from '../shared/styles.ts';
import { WorkerTask } from '../shared/task.ts';
import type { Column, TagSession } from './session.ts';

/** Loads a model file into its indexer's column, and saves or removes the models in use. */
class ModelPanel extends LitElement {
  static override styles = [
    baseStyles,
    zoneStyles,
    css`
      .row { flex-wrap: wrap; width: 100%; }
      .row p { flex: 1 1 12rem; overflow-wrap: anywhere; }
    `,
  ];
  static override properties = { session: {}, columns: {} };
  declare session: TagSession;
  declare columns: Column[];
  readonly #task = new WorkerTask(this);
  readonly #zone = new FileZone(this, async ([file]) => {
    const loaded = await this.#task.run(`Reading ${file.name}`, (api) => api.readModel(file));
    if (loaded) this.session.setModel(loaded.indexer, loaded.model);
  });

  override render(): TemplateResult {
    const hasModels = this.columns.some(({ model }) => model);
    return this.#zone.render(html`
      <div class="row">
        <p class="small">Have a trained model? Drop its file here, and it appears in its column.</p>
        <button class="button" @click=${this.#zone.choose}>Load a model</button>
      </div>
      ${this.#task.render()}
      ${this.columns.map((column) => this.#model(column))}
      ${hasModels ? html`<p class="small">A model holds words from the documents that it learned from. Share it only as you would share them.</p>` : nothing}
    `);
  }

  #model({ indexer, model }: Column): TemplateResult | typeof nothing {
    if (!model) return nothing;
    const { title } = INDEXERS[indexer];
    return html`<div class="row">
      <p><strong>${title}</strong> <span class="small">${model.file.name}</span></p>
      <button class="button" aria-label="Save the ${title} model" @click=${() => saveFile(model.file)}>Save</button>
      <button class="button quiet" aria-label="Remove the ${title} model" @click=${() => this.session.setModel(indexer)}>Remove</button>
    </div>`;
  }
}

customElements.define('model-panel', ModelPanel);
