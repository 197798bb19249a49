import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { ImportReport } from '../../workers/collection/types.ts';
import type { LabCorpus } from '../../workers/lab/corpus.ts';
import { SAMPLE_PATH } from '../../workers/sample.ts';
import '../collection/modal-dialog.ts';
import '../import/import-report.ts';
import '../import/import-zone.ts';
import type { ImportEvent, ImportZone } from '../import/import-zone.ts';
import { formatCount } from '../shared/format.ts';
import { openCollection } from '../shared/open-collection.ts';
import { LabTask } from './lab-task.ts';
import { labStyles } from './styles.ts';

export const SAMPLE_CORPUS: LabCorpus = {
  id: 'reuters',
  name: 'Reuters sample',
  isSample: true,
  hasLabels: true,
  file: SAMPLE_PATH,
};

/** Names the corpus, and fires `corpus` with another that the user chooses. */
class CorpusPicker extends LitElement {
  static override styles = [
    labStyles,
    css`
      modal-dialog { --dialog-width: 50rem; }
      .name { overflow: hidden; max-width: 14rem; text-overflow: ellipsis; }
      .opener { max-width: 100%; }
      .source { padding: var(--space-3); border: 1px solid var(--rule); border-radius: var(--radius); text-align: start; overflow-wrap: anywhere; }
      .source:enabled:hover { border-color: var(--tint); }
      .source > * { display: block; }
      .continue { justify-self: end; }
    `,
  ];
  static override properties = {
    corpus: {},
    isOpen: { state: true },
    report: { state: true },
    failure: { state: true },
  };
  declare corpus: LabCorpus;
  declare isOpen?: boolean;
  declare report?: ImportReport;
  declare failure?: string;
  readonly #reading = new LabTask(this, 'lab files');
  #chosen = 0;

  #close(): void {
    this.#reading.cancel();
    this.isOpen = false;
    this.report = undefined;
    this.failure = undefined;
  }

  #choose(corpus: LabCorpus): void {
    this.dispatchEvent(new CustomEvent('corpus', { detail: corpus }));
    this.#close();
  }

  #chooseOwn(name: string, file: Blob, labelled: number): void {
    this.#choose({ id: `own ${++this.#chosen}`, name, file, isSample: false, hasLabels: labelled > 0 });
  }

  async #takeCollection(): Promise<void> {
    const { client } = openCollection;
    if (!client) return;
    try {
      this.#chooseOwn(client.state.name, await client.corpusFile('confirmed'), client.state.labelled);
    } catch (error) {
      this.failure = (error as Error).message;
    }
  }

  async #takeFiles({ detail: { files, options } }: ImportEvent): Promise<void> {
    this.report = undefined;
    const read = await this.#reading.run('Reading files', (api, report) =>
      api.gather(files, options, report),
    );
    if (!read) return;
    this.#reading.worker.stop();
    const { file, documents, labelled, skipped } = read;
    const name = files.length === 1 ? files[0].path : formatCount(files.length, 'file');
    if (documents > 0) this.#chooseOwn(name, file, labelled);
    if (documents > 0 && skipped.length === 0) return;
    this.isOpen = true;
    this.report = { added: documents, duplicates: 0, skipped };
  }

  /** Left to the browser, a file that misses the drop zone would replace the page. */
  #onDrag(event: DragEvent): void {
    event.preventDefault();
    if (event.type !== 'drop' || !event.dataTransfer) return;
    this.renderRoot.querySelector<ImportZone>('import-zone')?.takeDrop(event.dataTransfer);
  }

  override render(): TemplateResult {
    const { name, isSample, hasLabels } = this.corpus;
    const remark = isSample ? 'for research use' : !hasLabels && 'no labels';
    const open = (): void => {
      this.isOpen = true;
    };
    return html`<div class="row">
        <span class="small" aria-hidden="true">Corpus</span>
        <button class="opener button" aria-haspopup="dialog" @click=${open}>
          <span class="unseen">Corpus:</span><span class="name">${name}</span>
          ${remark ? html`<span class="small">· ${remark}</span>` : nothing}
        </button>
      </div>
      ${this.isOpen ? html`<modal-dialog .heading=${'Choose a corpus'} @close=${this.#close} @dragover=${this.#onDrag} @drop=${this.#onDrag}>${this.#sources()}</modal-dialog>` : nothing}`;
  }

  #sources(): TemplateResult {
    const state = openCollection.client?.state;
    return html`<div class="panel">
      <button class="source" @click=${() => this.#choose(SAMPLE_CORPUS)}>
        <b>${SAMPLE_CORPUS.name}</b>
        <span class="small">Labelled newswire stories of 1987, from Reuters-21578. Their copyright is Reuters', and they are for research use only.</span>
      </button>
      <button class="source" ?disabled=${!state?.documents} @click=${this.#takeCollection}>
        <b>The open collection</b>
        <span class="small">${
          state?.documents
            ? `${state.name}: ${formatCount(state.documents, 'document')}, with the topics that were given or accepted so far.`
            : 'There are no documents in the Collection view.'
        }</span>
      </button>
      <import-zone compact ?disabled=${this.#reading.isRunning} @import=${this.#takeFiles}>
        <p><b>Your files</b><br /><span class="small">Drop files or folders here. They stay on this device, and out of the link.</span></p>
      </import-zone>
      ${this.#reading.render()}
      ${this.failure ? html`<p class="failure" role="alert">${this.failure}</p>` : nothing}
      ${
        this.report
          ? html`<import-report .report=${this.report}></import-report>
            <button class="continue button primary" @click=${this.#close}>Continue</button>`
          : nothing
      }
    </div>`;
  }
}

customElements.define('corpus-picker', CorpusPicker);
