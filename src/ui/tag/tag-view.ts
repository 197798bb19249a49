import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { INDEXER_NAMES, INDEXERS, type IndexerName, isRecommended } from '../../indexers/registry.ts';
import { LANGUAGE_CODES, LANGUAGES, languageOfTag } from '../../text/languages.ts';
import { assets, createWorker } from '../../workers/client.ts';
import type { ShownTopic } from '../../workers/types.ts';
import { formatCount, formatDuration } from '../shared/format.ts';
import { HeavyElement } from '../shared/heavy-element.ts';
import { accentOf } from '../shared/indexer-colour.ts';
import { baseStyles } from '../shared/styles.ts';
import type { DocumentOpener } from './document-opener.ts';
import { EXAMPLES, type ExampleText } from './examples.ts';
import './explanation-panel.ts';
import './indexer-column.ts';
import { type Column, type Draft, type Outcome, TagSession } from './session.ts';
import { tagViewStyles } from './tag-view.styles.ts';
import './text-editor.ts';
import type { TextEditor } from './text-editor.ts';
import type { TopicEvent } from './topic-list.ts';

/** A topic by name, so that it outlives the result that it was picked from. */
interface TopicKey {
  indexer: IndexerName;
  label: string;
}

interface FoundTopic {
  indexer: IndexerName;
  topic: ShownTopic;
  draft: Draft;
}

/** One text, and its topics from every indexer side by side. */
class TagView extends HeavyElement {
  static override styles = [baseStyles, tagViewStyles];
  static override properties = {
    pointed: { state: true },
    selected: { state: true },
    example: { state: true },
  };
  declare pointed?: TopicKey;
  declare selected?: TopicKey;
  declare example?: ExampleText;
  readonly #redraw = (): void => this.requestUpdate();
  readonly #session = new TagSession(
    createWorker,
    this.#redraw,
    navigator.languages.map(languageOfTag).find(Boolean),
  );
  readonly #editor = createRef<TextEditor>();
  /** It has no methods until its script has loaded. */
  readonly #opener = createRef<Element & Partial<DocumentOpener>>();

  override connectedCallback(): void {
    super.connectedCallback();
    assets.addEventListener('progress', this.#redraw);
    // Not needed for the first topics.
    import('./file-panels.ts');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    assets.removeEventListener('progress', this.#redraw);
  }

  #find(key?: TopicKey): FoundTopic | undefined {
    const outcome = key && this.#session.columns.get(key.indexer)?.outcome;
    if (!key || outcome?.kind !== 'topics') return undefined;
    const topic = outcome.tagging.topics.find(({ label }) => label === key.label);
    return topic && { indexer: key.indexer, topic, draft: outcome.draft };
  }

  #onEdit({ detail }: CustomEvent<Draft>): void {
    this.example = undefined;
    this.pointed = undefined;
    this.#opener.value?.reset?.();
    this.#session.setDraft(detail);
  }

  #onOpen({ detail }: CustomEvent<string>): void {
    this.#editor.value?.replaceText(detail);
    this.selected = undefined;
  }

  #replaceText(example?: ExampleText): void {
    this.#editor.value?.replaceText(example?.text ?? '');
    this.example = example;
    this.selected = undefined;
    if (!example) this.#editor.value?.focus();
  }

  async #toggle(key?: TopicKey): Promise<void> {
    const found = this.#find(key);
    this.selected = found?.topic === this.#find(this.selected)?.topic ? undefined : key;
    const first = found?.topic.spans[0];
    // The explanation takes room from the text.
    await this.updateComplete;
    if (this.selected && first) this.#editor.value?.reveal(first[0]);
  }

  async #toggleColumn(indexer: IndexerName): Promise<void> {
    if (this.selected?.indexer === indexer) this.selected = undefined;
    this.#session.toggle(indexer);
    await this.updateComplete;
    const column = this.renderRoot.querySelector<HeavyElement>(`[data-indexer="${indexer}"]`);
    await column?.updateComplete;
    column?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #onKey({ key }: KeyboardEvent): void {
    if (key === 'Escape') this.selected = undefined;
  }

  override render(): TemplateResult {
    const columns = [...this.#session.columns.values()].filter(({ indexer }) =>
      this.#session.shown.has(indexer),
    );
    const outcomes = columns.flatMap(({ outcome }) => outcome ?? []);
    const selected = this.#find(this.selected);
    const marked = this.#find(this.pointed) ?? selected;
    return html`<div class="layout" @keydown=${this.#onKey}>
      <div class="writing">
        <div class="chips row" role="group" aria-label="Examples">
          <span class="eyebrow">Try</span>${EXAMPLES.map((example) => this.#chip(example))}
        </div>
        <div class="page sheet">
          <text-editor
            ${ref(this.#editor)}
            lang=${this.#session.language}
            .style=${marked ? accentOf(marked.indexer) : ''}
            .marked=${marked?.draft}
            .spans=${marked?.topic.spans}
            @edit=${this.#onEdit}
          ></text-editor>
          <document-opener ${ref(this.#opener)} @open=${this.#onOpen}></document-opener>
          ${this.#status(outcomes)}
        </div>
        ${selected ? this.#explanation(selected) : nothing}
      </div>
      <div class="results">
        <div class="chips row" role="group" aria-label="Columns">
          <span class="eyebrow">Show</span>${INDEXER_NAMES.map((indexer) => this.#columnChip(indexer))}
        </div>
        <div class="hint row small" role="status">${hint(outcomes)}</div>
        <div class="columns">${repeat(
          columns,
          ({ indexer }) => indexer,
          (column) => this.#column(column),
        )}</div>
        <model-panel .session=${this.#session} .columns=${[...this.#session.columns.values()]}></model-panel>
        <pack-panel .pack=${this.#session.pack} @replace=${() => this.#session.restart()}></pack-panel>
      </div>
    </div>`;
  }

  #chip(example: ExampleText): TemplateResult {
    return html`<button class="button chip" lang=${example.lang} aria-pressed=${example === this.example} @click=${() => this.#replaceText(example)}>
      ${example.name}
    </button>`;
  }

  #columnChip(indexer: IndexerName): TemplateResult {
    return html`<button
      class="button chip"
      .style=${accentOf(indexer)}
      aria-pressed=${this.#session.shown.has(indexer)}
      @click=${() => this.#toggleColumn(indexer)}
      title=${isRecommended(indexer) ? 'Recommended if you have labelled documents' : INDEXERS[indexer].summary}
    >${INDEXERS[indexer].title}${isRecommended(indexer) ? html`<span aria-hidden="true">★</span>` : nothing}</button>`;
  }

  #status(outcomes: Outcome[]): TemplateResult {
    const session = this.#session;
    const tagging = outcomes.find((outcome) => outcome.kind === 'topics')?.tagging;
    const read =
      tagging && `${formatCount(tagging.words, 'word')}, read in ${formatDuration(tagging.readingMs)}`;
    return html`<div class="status row">
      <p class="small number">${session.isBusy ? 'Reading a long text…' : (read ?? 'Nothing is sent or saved.')}</p>
      ${this.#languageMenu(tagging !== undefined)}
      ${session.isBusy ? html`<button class="button quiet" @click=${() => session.cancel()}>Cancel</button>` : nothing}
      ${session.draft.length ? html`<button class="button quiet" @click=${() => this.#replaceText()}>Clear</button>` : nothing}
    </div>`;
  }

  #languageMenu(hasTopics: boolean): TemplateResult {
    const session = this.#session;
    const choose = ({ target }: Event): void =>
      session.chooseLanguage(languageOfTag((target as HTMLSelectElement).value));
    const isDetected = hasTopics && !session.chosenLanguage;
    return html`<select class="button quiet" aria-label="Language of the text" @change=${choose}>
      <option value="">${isDetected ? `${LANGUAGES[session.language].name} (auto)` : 'Detect language'}</option>
      ${LANGUAGE_CODES.map((code) => html`<option value=${code}>${LANGUAGES[code].name}</option>`)}
    </select>`;
  }

  #column(column: Column): TemplateResult {
    const { indexer } = column;
    const keyOf = ({ detail: label }: TopicEvent): TopicKey | undefined =>
      label === undefined ? undefined : { indexer, label };
    return html`<indexer-column
      data-indexer=${indexer}
      .style=${accentOf(indexer)}
      .session=${this.#session}
      .column=${column}
      .download=${assets.progress}
      .selected=${this.selected?.indexer === indexer ? this.selected.label : undefined}
      @topic-point=${(event: TopicEvent) => {
        this.pointed = keyOf(event);
      }}
      @topic-select=${(event: TopicEvent) => this.#toggle(keyOf(event))}
    ></indexer-column>`;
  }

  #explanation({ indexer, topic }: FoundTopic): TemplateResult {
    return html`<explanation-panel
      .style=${accentOf(indexer)}
      .topic=${topic}
      .source=${INDEXERS[indexer].title}
      @close=${() => this.#toggle()}
    ></explanation-panel>`;
  }
}

function hint(outcomes: Outcome[]): TemplateResult | string {
  const refusal = outcomes.find((outcome) => outcome.kind === 'refused');
  if (refusal) return html`<p class="notice">${refusal.message}</p>`;
  return outcomes.some((outcome) => outcome.kind === 'topics' && outcome.tagging.topics.length > 0)
    ? 'Point at a topic to see where it is. Select it to see why.'
    : 'Each column finds topics in a different way.';
}

customElements.define('tag-view', TagView);
