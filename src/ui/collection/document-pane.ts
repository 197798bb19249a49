import { html, nothing, type TemplateResult } from 'lit';
import type { DocumentView, RowTopic, TopicEvidence } from '../../workers/collection/types.ts';
import { formatScore, formatValue } from '../shared/format.ts';
import { icon } from '../shared/icons.ts';
import '../tag/explanation-panel.ts';
import { documentPaneStyles } from './document-pane.styles.ts';
import './marked-text.ts';
import type { Review } from './review.ts';
import { collectionStyles } from './styles.ts';
import { taggerTitle } from './taggers.ts';
import { WorkspaceElement } from './workspace.ts';

const KEY_HINTS = [
  ['↑ ↓', 'topic'],
  ['A', 'accept'],
  ['R', 'reject'],
  ['N', 'new topic'],
  ['B', 'ban'],
  ['W', 'why'],
  ['U', 'undo'],
  ['← →', 'document'],
];

const STATUS_NAMES = { given: 'from file', accepted: 'added', rejected: '', suggested: '' };

/** The open document beside its topics, reviewed by keyboard or pointer. Fires `leave`. */
export class DocumentPane extends WorkspaceElement {
  static override styles = [collectionStyles, documentPaneStyles];
  static override properties = {
    review: { hasChanged: () => true },
    total: {},
    explains: { state: true },
    completions: { state: true },
  };
  declare review: Review;
  /** Documents in the list. */
  declare total: number;
  declare explains?: boolean;
  declare completions?: string[];

  readonly #keys: Record<string, () => void> = {
    arrowdown: () => this.review.point((cursor) => cursor + 1),
    arrowup: () => this.review.point((cursor) => cursor - 1),
    arrowright: () => this.review.step(1, this.total),
    arrowleft: () => this.review.step(-1, this.total),
    a: () => this.review.decide('accept'),
    r: () => this.review.decide('reject'),
    b: () => this.review.ban(),
    u: () => this.review.undo(),
    n: () => this.renderRoot.querySelector('input')?.focus(),
    w: () => {
      this.explains = !this.explains;
    },
    enter: () => this.review.finish(),
    escape: () => (this.explains ? this.#keys.w() : this.dispatchEvent(new Event('leave'))),
  };

  override focus(): void {
    this.renderRoot.querySelector('section')?.focus({ preventScroll: true });
  }

  override updated(): void {
    const list = this.renderRoot.querySelector('ul');
    const item = list?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!list || !item) return;
    const least = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, least));
  }

  #onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const key = event.key.toLowerCase();
    if (target instanceof HTMLInputElement) {
      if (key === 'escape') this.focus();
      return;
    }
    if (key === 'enter' && target instanceof HTMLButtonElement) return;
    if (
      key.startsWith('arrow') &&
      event.target !== event.currentTarget &&
      !(target instanceof HTMLButtonElement)
    )
      return;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const command = hasModifier ? key === 'z' && !event.shiftKey && this.#keys.u : this.#keys[key];
    if (!command) return;
    event.preventDefault();
    this.focus();
    command();
  }

  /** The keys go on working after a click, and Enter does not press that button again. */
  #press(key: string, index?: number): () => void {
    return () => {
      this.focus();
      if (index !== undefined) this.review.point(() => index);
      this.#keys[key]?.();
    };
  }

  async #complete({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const typed = input.value;
    const labels = await this.workspace.attempt(() => this.workspace.client.completeTopic(typed));
    if (input.value === typed) this.completions = labels;
  }

  #add(event: SubmitEvent): void {
    event.preventDefault();
    const input = this.renderRoot.querySelector('input');
    if (!input?.value.trim()) return;
    this.review.add(input.value.trim());
    input.value = '';
    this.completions = [];
    this.focus();
  }

  override render(): TemplateResult {
    const { document } = this.review;
    return html`<section tabindex="0" aria-label="Document" @keydown=${this.#onKey}>
      ${document ? this.#document(document) : this.#ending()}
    </section>`;
  }

  #ending(): TemplateResult {
    if (!this.review.isAtEnd) return html`<p class="empty">A document opens here, with its topics.</p>`;
    return html`<div class="empty stack">
      <p role="status">That was the last document in this list.</p>
      <div class="row">${this.#undoButton()}<button class="button" @click=${this.#press('escape')}>Back to the list</button></div>
    </div>`;
  }

  #document(document: DocumentView): TemplateResult {
    const { position, topic, evidence } = this.review;
    const { id, title, text, reviewed } = document;
    const found = evidence.find(({ label }) => label === topic?.label);
    const place = position === undefined ? '' : `${formatValue(position + 1)} of ${formatValue(this.total)}`;
    return html`<header class="row">
        <div class="grow">
          <h2 class="clipped" title=${title || id}>${title || id}</h2>
          <p class="small clipped">${[place, title && id, reviewed && 'reviewed'].filter(Boolean).join(' · ')}</p>
        </div>
        <button class="button quiet" aria-label="Previous document" @click=${this.#press('arrowleft')}>${icon('back')}</button>
        <button class="button quiet" aria-label="Next document" @click=${this.#press('arrowright')}>${icon('forward')}</button>
        <button class="button quiet back" aria-label="Back to the list" @click=${() => this.dispatchEvent(new Event('leave'))}>${icon('close')}</button>
      </header>
      <div class="body">
        <div class="reading">
          <marked-text .text=${text} .spans=${found?.spans}></marked-text>
          ${this.explains && topic ? this.#explanation(topic, found) : nothing}
        </div>
        ${this.#deciding(document)}
      </div>
      <footer class="row wrap small">${KEY_HINTS.map(([key, meaning]) => html`<span><kbd>${key}</kbd> ${meaning}</span>`)}</footer>
      <p class="unseen" aria-live="polite">${title || id}${topic ? `: ${topic.label}, ${topic.status}` : ''}</p>`;
  }

  #deciding({ topics, reviewed, problem }: DocumentView): TemplateResult {
    const { topic } = this.review;
    const none = this.workspace.state.tagged
      ? 'No topics were found.'
      : 'No topics yet. Press Tag all, or add your own.';
    const open = topics.filter(({ status }) => status === 'suggested').length;
    return html`<div class="deciding">
      ${problem ? html`<p class="failure">${problem}</p>` : topics.length ? nothing : html`<p class="small">${none}</p>`}
      <ul class="scrolls" aria-label="Topics of this document">${topics.map((each, index) => this.#topic(each, index))}</ul>
      <form class="row" @submit=${this.#add}>
        <input
          class="field grow" aria-label="Add a topic" placeholder="Add a topic" list="completions"
          spellcheck="false" autocomplete="off" @input=${this.#complete}
        />
        <datalist id="completions">${this.completions?.map((label) => html`<option value=${label}></option>`)}</datalist>
        <button class="button">Add</button>
      </form>
      <div class="row wrap">
        <button class="button quiet" ?disabled=${!topic} aria-expanded=${Boolean(this.explains)} @click=${this.#press('w')}>Why?</button>
        <button class="button quiet" ?disabled=${!topic} title="Remove this topic from every document" @click=${this.#press('b')}>Ban everywhere</button>
        ${reviewed ? html`<button class="button quiet" @click=${() => this.review.reopen()}>Reopen</button>` : nothing}
      </div>
      ${this.#undoButton()}
      <button class="button primary finish" @click=${this.#press('enter')}>
        ${open ? `Accept ${open === topics.length ? 'all' : 'the rest'} and go on` : 'Done, go on'} <kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>`;
  }

  #undoButton(): TemplateResult {
    const { undo } = this.workspace.state;
    return html`<button class="button quiet undo" ?disabled=${!undo} @click=${this.#press('u')}><span class="clipped">${undo ? `Undo: ${undo}` : 'Undo'}</span></button>`;
  }

  #topic({ label, score, status }: RowTopic, index: number): TemplateResult {
    return html`<li class="row ${status}" aria-current=${index === this.review.cursor}>
      <button class="label grow" tabindex="-1" @click=${this.#press('', index)}>${label}</button>
      <span class="small number">${status === 'given' || score === undefined ? STATUS_NAMES[status] : formatScore(score)}</span>
      <button class="button quiet" aria-label="Accept ${label}" aria-pressed=${status === 'accepted'} @click=${this.#press('a', index)}>${icon('check')}</button>
      <button class="button quiet danger" aria-label="Reject ${label}" aria-pressed=${status === 'rejected'} @click=${this.#press('r', index)}>${icon('close')}</button>
    </li>`;
  }

  #explanation({ label, score, status }: RowTopic, found?: TopicEvidence): TemplateResult {
    const origin = status === 'given' ? 'It came with the file.' : 'The indexer in use does not suggest it.';
    const { spans = [], explanation = [{ heading: 'Origin', note: found ? origin : 'Looking…', rows: [] }] } =
      found ?? {};
    return html`<explanation-panel
      .topic=${{ label, score, spans, occurrences: spans.length, explanation }}
      .source=${found?.explanation && taggerTitle(this.workspace.state)}
      @close=${this.#press('w')}
    ></explanation-panel>`;
  }
}

customElements.define('document-pane', DocumentPane);
