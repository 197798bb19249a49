import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { TopicCount } from '../../workers/collection/types.ts';
import '../shared/copy-button.ts';
import { fileButton } from '../shared/file-button.ts';
import { formatCount } from '../shared/format.ts';
import { collectionStyles } from './styles.ts';
import { type Workspace, WorkspaceElement } from './workspace.ts';

const LISTED_TOPICS = 200;

/** The topics of the documents that the project's vocabulary lacks. */
class MissingTopics extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`.entries { max-height: 14rem; } .stack { justify-items: stretch; gap: 0; grid-template-columns: minmax(0, 1fr); }`,
  ];

  readonly #missing = new Task(this, {
    args: () => [this.workspace.state.revision] as const,
    task: () => this.workspace.client.missingTopics(),
  });

  override render(): TemplateResult | undefined {
    const { vocabulary, labelled } = this.workspace.state;
    const missing = this.#missing.value;
    if (!missing || !vocabulary || !labelled) return undefined;
    if (!missing.length) return html`<p>The vocabulary has all of your documents’ topics.</p>`;
    const entry = ({ label, documents }: TopicCount): TemplateResult =>
      html`<li class="row"><span class="grow clipped">${label}</span> <span class="small number">${formatCount(documents, 'document')}</span></li>`;
    const rest = missing.length - LISTED_TOPICS;
    return html`<section class="stack" aria-label="Topics that the vocabulary lacks">
      <div class="row apart">
        <strong>The vocabulary lacks ${formatCount(missing.length, 'topic')} of your documents</strong>
        <copy-button .text=${missing.map(({ label }) => label).join('\n')} subject="the missing topics"></copy-button>
      </div>
      <ul class="entries scrolls" tabindex="0">${missing.slice(0, LISTED_TOPICS).map(entry)}</ul>
      ${rest > 0 ? html`<p class="small">And ${formatCount(rest, 'rarer topic')}. Copy gives them all.</p>` : nothing}
    </section>`;
  }
}

customElements.define('missing-topics', MissingTopics);

export function vocabularyPanel(workspace: Workspace): TemplateResult {
  const { client, state } = workspace;
  const choose = (file: File): unknown =>
    workspace.rework('Reading the vocabulary', async (options) => {
      await client.setVocabulary(file, options);
      const missing = await client.missingTopics();
      const lack = missing.length
        ? ` It lacks ${formatCount(missing.length, 'topic')} of your documents: see Vocabulary.`
        : '';
      return `Loaded ${file.name}.${lack}`;
    });
  const remove = (): unknown => workspace.rework('Removing the vocabulary', () => client.removeVocabulary());
  if (!state.vocabulary) {
    return html`<div class="stack">
      <p>With a vocabulary, the Thesaurus indexer gives only your own terms, and exports carry their URIs.</p>
      ${fileButton('Choose a vocabulary', choose, 'button primary')}
      <p class="small">SKOS (Turtle or RDF/XML), Annif’s TSV or CSV, or one term a line.</p>
    </div>`;
  }
  return html`<div class="stack">
    <p>${formatCount(state.vocabulary.concepts, 'concept')} from ${state.vocabulary.name}</p>
    <missing-topics class="entries" .workspace=${workspace}></missing-topics>
    <div class="row">${fileButton('Choose another', choose)}<button class="button danger" @click=${remove}>Remove</button></div>
  </div>`;
}
