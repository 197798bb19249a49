import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { INDEXERS, isRecommended, needsVocabulary } from '../../indexers/registry.ts';
import type { Progress } from '../../progress.ts';
import type { SampleModel, Tagging } from '../../workers/types.ts';
import '../shared/copy-button.ts';
import { failure, progressBar } from '../shared/feedback.ts';
import { formatCount, formatDuration } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';
import { type Column, canTag, type TagSession } from './session.ts';
import './topic-list.ts';
import './vocabulary-picker.ts';

const GHOST_WIDTHS = [72, 54, 64, 42, 50];

/** One indexer's topics, or whatever stands in their way. */
class IndexerColumn extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host, section { display: grid; grid-row: span 2; grid-template: subgrid / minmax(0, 1fr); }
      header { padding: var(--space-3) 0; border-top: 3px solid var(--tint); }
      header .row { align-items: baseline; margin-bottom: var(--space-1); }
      h2, .small.advice { color: var(--tint); }
      .advice { margin-top: var(--space-1); font-weight: 600; }
      .body { display: grid; align-content: start; gap: var(--space-2); padding-bottom: var(--space-4); }
      .body > .progress { margin-top: var(--space-2); }
      copy-button { justify-self: start; margin-left: calc(-1 * var(--space-2)); }
      .ghost { height: 0.6rem; margin: 0.75rem 0 1.25rem; border-radius: 1rem; background: var(--wash); }
      .card { padding: var(--space-3); border: 1px dashed var(--rule); border-radius: var(--radius-large); }
      .origin { overflow-wrap: anywhere; }
      .card .button { white-space: normal; }
    `,
  ];
  static override properties = { session: {}, column: {}, download: {}, selected: {} };
  declare session: TagSession;
  declare column: Column;
  declare download?: Progress;
  declare selected?: string;

  override render(): TemplateResult {
    const { indexer, outcome, model } = this.column;
    const { title, summary } = INDEXERS[indexer];
    const time = outcome?.kind === 'topics' ? formatDuration(outcome.tagging.rankingMs) : nothing;
    return html`<section aria-labelledby="title">
      <header>
        <div class="row apart">
          <h2 id="title">${title}</h2>
          <span class="small number" title="Time to find and rank the topics, once the text is read">${time}</span>
        </div>
        <p class="small">${summary}</p>
        ${isRecommended(indexer) ? html`<p class="small advice">Recommended if you have labelled documents</p>` : nothing}
      </header>
      <div class="body">
        ${canTag(this.column) ? this.#outcome() : nothing}
        ${needsVocabulary(indexer) ? this.#vocabulary() : canTag(this.column) ? nothing : this.#training()}
        ${model ? html`<p class="small origin">${originOf(model)}</p>` : nothing}
      </div>
    </section>`;
  }

  #outcome(): TemplateResult {
    const { outcome, working } = this.column;
    if (outcome?.kind === 'topics') return this.#topics(outcome.tagging);
    if (working && (!outcome || this.download)) {
      return html`${progressBar(this.download ?? { stage: 'Finding topics', done: 0 })}${ghosts()}`;
    }
    return outcome?.kind === 'failed' ? failure(outcome.message, () => this.session.retry()) : ghosts();
  }

  #topics({ topics }: Tagging): TemplateResult {
    if (topics.length === 0) {
      if (this.column.vocabulary)
        return html`<p class="card small">None of the vocabulary's labels is in this text.</p>`;
      const { model, indexer } = this.column;
      const hint = model?.training
        ? ' They are those of English business news, such as crude, grain and trade.'
        : '';
      const message =
        model && !INDEXERS[indexer].worksUntrained
          ? `None of the learned topics fits this text.${hint}`
          : 'No topics in this text yet. Try a sentence or two with nouns or names.';
      return html`<p class="card small">${message}</p>`;
    }
    return html`
      <topic-list .topics=${topics} .selected=${this.selected}></topic-list>
      <copy-button
        .text=${topics.map(({ label }) => label).join('\n')}
        .subject=${`the ${INDEXERS[this.column.indexer].title} topics`}
      ></copy-button>
    `;
  }

  #vocabulary(): TemplateResult {
    return html`<vocabulary-picker .session=${this.session} .column=${this.column}></vocabulary-picker>`;
  }

  #training(): TemplateResult {
    const { indexer, preparing: training, preparationFailure } = this.column;
    const train = (): Promise<void> => this.session.train(indexer);
    if (preparationFailure) return failure(preparationFailure, train);
    const intro = html`<p>This one learns from examples. Give it some English business news, labelled by Reuters.</p>`;
    // One button for both states keeps the keyboard's place.
    return html`<div class="card stack">
      ${training ? progressBar((training.done === 0 && this.download) || training) : intro}
      <button
        class=${training ? 'button' : 'button primary'}
        @click=${training ? () => this.session.cancelPreparation(indexer) : train}
      >${training ? 'Cancel' : 'Train on Reuters news'}</button>
      <p class="small">A sample of Reuters-21578, from 1987. It is for research use only.</p>
    </div>`;
  }
}

function originOf({ file, training }: SampleModel): string {
  if (!training) return `Uses ${file.name}.`;
  return `Learned from ${formatCount(training.documents, 'Reuters article')} in ${formatDuration(training.milliseconds)}.`;
}

function ghosts(): TemplateResult {
  return html`<div>
    ${GHOST_WIDTHS.map((width, row) => html`<div class="ghost" .style=${`width: ${width}%; opacity: ${1 - row * 0.17}`}></div>`)}
  </div>`;
}

customElements.define('indexer-column', IndexerColumn);
