import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { ImportReport } from '../../workers/collection/types.ts';
import '../import/import-report.ts';
import '../import/import-zone.ts';
import type { ImportEvent, ImportZone } from '../import/import-zone.ts';
import { formatCount } from '../shared/format.ts';
import { openCollection } from '../shared/open-collection.ts';
import './activity-bar.ts';
import './document-browser.ts';
import type { DocumentBrowser } from './document-browser.ts';
import { exportPanel } from './export-panel.ts';
import './modal-dialog.ts';
import { modelPanel } from './model-panel.ts';
import './project-bar.ts';
import { openProjectFile } from './project-list.ts';
import { collectionStyles } from './styles.ts';
import './topic-overview.ts';
import { vocabularyPanel } from './vocabulary-panel.ts';
import './welcome-screen.ts';
import './work-steps.ts';
import { Workspace } from './workspace.ts';

const PAGES = ['Documents', 'Topics'] as const;
type DialogName = 'import' | 'report' | 'vocabulary' | 'model' | 'projects' | 'export';

/** Many documents: brought in, tagged, reviewed, searched and exported. */
class CollectionView extends LitElement {
  static override styles = [
    collectionStyles,
    css`
      :host { --work-height: clamp(30rem, 100dvh - 19rem, 70rem); }
      .project { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); }
      .strip { gap: var(--space-2) var(--space-5); min-height: calc(var(--control-height) + var(--space-3)); }
      .strip activity-bar { flex: 1 1 20rem; }
      .page { padding: var(--space-1) 0; border-bottom: 2px solid transparent; color: var(--ink-soft); font-weight: 600; }
      .page[aria-pressed='true'] { border-color: var(--tint); color: var(--ink); }
      .pages { gap: var(--space-4); }
      .welcome { display: block; max-width: 60rem; margin: auto; }
      modal-dialog .stack { grid-template-columns: minmax(0, 1fr); overflow-wrap: anywhere; }
      modal-dialog:has(import-zone) { --dialog-width: 56rem; }
      .question { --dialog-width: 28rem; }
      .answers { justify-self: end; }
      @media (width < 40rem) { .strip { flex-wrap: wrap-reverse; } }
    `,
  ];
  static override properties = { page: { state: true }, dialog: { state: true }, report: { state: true } };
  declare page: (typeof PAGES)[number];
  declare dialog?: DialogName;
  declare report?: ImportReport;
  readonly #workspace = new Workspace();

  constructor() {
    super();
    this.page = 'Documents';
    openCollection.client = this.#workspace.client;
    this.#workspace.addEventListener('change', () => {
      // The job's progress and outcome are behind the dialog.
      if (this.#workspace.job) this.dialog = undefined;
      this.requestUpdate();
    });
    addEventListener('beforeunload', (event) => {
      if (this.#workspace.state.hasUnsavedWork) event.preventDefault();
    });
    // Left to the browser, a file that misses the drop zone would replace the page.
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, (event) => this.#onDrag(event));
  }

  get #browser(): DocumentBrowser | null {
    return this.renderRoot.querySelector('document-browser');
  }

  #onDrag(event: DragEvent): void {
    if (!this.offsetParent || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop' || this.#workspace.job) return;
    if (!this.#workspace.isEmpty) this.dialog = 'import';
    // The files can be taken only during the event.
    this.performUpdate();
    this.renderRoot.querySelector<ImportZone>('import-zone')?.takeDrop(event.dataTransfer);
  }

  async #import({ detail: { files, options } }: ImportEvent): Promise<void> {
    const workspace = this.#workspace;
    if (files.length === 1 && /\.keyleaf$/i.test(files[0].path))
      return openProjectFile(workspace, files[0].file);
    this.report = undefined;
    await workspace.rework('Reading files', async (job) => {
      const report = await workspace.client.importFiles(files, { ...options, ...job });
      const { added, duplicates, skipped, vocabulary } = report;
      if (duplicates || skipped.length || vocabulary) this.report = report;
      return added > 0 && `Loaded ${formatCount(added, 'document')}.`;
    });
    if (this.report) this.dialog = 'report';
  }

  #open({ detail }: CustomEvent<DialogName>): void {
    this.dialog = detail;
  }

  #close(): void {
    this.dialog = undefined;
  }

  #turnTo(page: CollectionView['page']): void {
    this.page = page;
    if (page === 'Documents') this.#browser?.refresh();
  }

  #startReview(): void {
    this.page = 'Documents';
    this.#browser?.startReview();
  }

  #showDocument({ detail }: CustomEvent<{ position: number; label: string }>): void {
    this.page = 'Documents';
    this.#browser?.showDocument(detail.position, detail.label);
  }

  override render(): TemplateResult {
    return html`${this.#workspace.isEmpty ? this.#welcome() : this.#project()}${this.#dialog()}${this.#question()}`;
  }

  #zone(): TemplateResult {
    return html`<import-zone ?disabled=${Boolean(this.#workspace.job)} @import=${this.#import}></import-zone>`;
  }

  #welcome(): TemplateResult {
    return html`<activity-bar class="welcome" .workspace=${this.#workspace}></activity-bar>
      <welcome-screen .workspace=${this.#workspace}>${this.#zone()}</welcome-screen>`;
  }

  #project(): TemplateResult {
    const workspace = this.#workspace;
    const pageButton = (page: CollectionView['page']): TemplateResult =>
      html`<button class="page" aria-pressed=${page === this.page} @click=${() => this.#turnTo(page)}>${page}</button>`;
    return html`<div class="project">
      <project-bar .workspace=${workspace} @open=${this.#open}></project-bar>
      <work-steps .workspace=${workspace} @open=${this.#open} @review=${this.#startReview}></work-steps>
      <div class="strip row">
        <div class="pages row" role="group" aria-label="Show">${PAGES.map(pageButton)}</div>
        <activity-bar .workspace=${workspace}></activity-bar>
      </div>
      <document-browser .workspace=${workspace} ?hidden=${this.page !== 'Documents'}></document-browser>
      ${this.page === 'Topics' ? html`<topic-overview .workspace=${workspace} @show-document=${this.#showDocument}></topic-overview>` : nothing}
    </div>`;
  }

  #dialog(): TemplateResult | undefined {
    const workspace = this.#workspace;
    const dialogs: Record<DialogName, () => [heading: string, content: TemplateResult]> = {
      import: () => ['Add files', this.#zone()],
      report: () => ['Your files', this.#report()],
      vocabulary: () => ['Vocabulary', vocabularyPanel(workspace)],
      model: () => ['Model', modelPanel(workspace)],
      projects: () => [
        'Projects on this device',
        html`<project-list .workspace=${workspace}></project-list>`,
      ],
      export: () => ['Export', exportPanel(workspace)],
    };
    if (!this.dialog) return undefined;
    const [heading, content] = dialogs[this.dialog]();
    return html`<modal-dialog .heading=${heading} @close=${this.#close}>${content}</modal-dialog>`;
  }

  #report(): TemplateResult {
    return html`<div class="stack">
      <import-report class="entries" .report=${this.report}></import-report>
      <missing-topics class="entries" .workspace=${this.#workspace}></missing-topics>
      <button class="answers button primary" @click=${this.#close}>Continue</button>
    </div>`;
  }

  #question(): TemplateResult | undefined {
    const { question } = this.#workspace;
    if (!question) return undefined;
    const decline = (): void => question.answer(false);
    return html`<modal-dialog class="question" .heading=${question.heading} @close=${decline}>
      <div class="stack">
        <p>${question.detail}</p>
        <div class="answers row wrap">
          <button class="button" @click=${decline}>Keep it</button>
          <button class="button primary danger" @click=${() => question.answer(true)}>${question.action}</button>
        </div>
      </div>
    </modal-dialog>`;
  }
}

customElements.define('collection-view', CollectionView);
