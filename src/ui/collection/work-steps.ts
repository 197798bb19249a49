import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  INDEXER_NAMES,
  INDEXERS,
  type IndexerName,
  isRecommended,
  needsVocabulary,
} from '../../indexers/registry.ts';
import type { JobOptions, Tagger, TrainingRound } from '../../workers/collection/types.ts';
import { formatCount, formatPercent, formatValue } from '../shared/format.ts';
import { icon } from '../shared/icons.ts';
import { collectionStyles } from './styles.ts';
import { taggersFor, taggerTitle } from './taggers.ts';
import { WorkspaceElement } from './workspace.ts';

interface Step {
  title: string;
  isDone: boolean;
  status: TemplateResult | string;
  controls: TemplateResult;
  aside?: TemplateResult;
}

/** The way through a collection, with the next step standing out. Fires `open` with a dialog's name, and `review`. */
class WorkSteps extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      ol { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: var(--space-3) var(--space-5); }
      li { display: grid; grid-template: auto 1fr auto / minmax(0, 1fr); gap: var(--space-1); padding-top: var(--space-2); border-top: 2px solid var(--rule); }
      li.done { border-color: var(--tint); }
      h3 { font-size: var(--text-reading); }
      h3 .icon { color: var(--tint); }
      h3 .number { color: var(--ink-soft); font-weight: 400; }
      p { overflow-wrap: anywhere; }
      strong { color: var(--ink); }
      select { text-overflow: ellipsis; }
      .controls { margin-top: var(--space-1); }
      @media (width < 62rem) { ol { grid-template-columns: repeat(2, minmax(0, 1fr)); } }
      @media (width < 40rem) {
        ol { column-gap: var(--space-4); }
        .controls:has(select) { flex-flow: column nowrap; align-items: stretch; gap: var(--space-1); }
        .controls { flex-wrap: wrap; gap: var(--space-1); }
        .controls > * { flex: auto; }
      }
    `,
  ];
  static override properties = { tagger: { state: true }, learner: { state: true } };
  /** The user's choices. Until there is one, the most fitting stands in. */
  declare tagger?: Tagger;
  declare learner?: IndexerName;

  async #tag(tagger: Tagger, options: JobOptions): Promise<string> {
    const { tagged, refused } = await this.workspace.client.tagAll(tagger, options);
    const rest = refused
      ? ` ${formatCount(refused, 'document')} could not be tagged; the list says why.`
      : '';
    return `Tagged ${formatCount(tagged, 'document')}.${rest}`;
  }

  #train(learner: IndexerName): void {
    this.workspace.rework('Training', async (options) => {
      const round = await this.workspace.client.train(learner, options);
      this.tagger = undefined;
      const trained = `Trained ${INDEXERS[learner].title} on ${formatCount(round.trainedOn, 'document')}.`;
      return `${trained} ${await this.#tag('model', options)} ${verdict(round)}`;
    });
  }

  #fire(type: 'open' | 'review', detail?: string): () => void {
    return () => this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  override render(): TemplateResult {
    const steps = [this.#documents(), this.#tagging(), this.#review(), this.#training()];
    return html`<ol aria-label="Steps">${steps.map(
      ({ title, isDone, status, controls, aside }, index) => html`<li class=${isDone ? 'done' : ''}>
        <div class="row apart">
          <h3 class="row"><span class="number">${index + 1}</span> ${title} ${isDone ? icon('check') : nothing}</h3>
          <span class="small">${aside}</span>
        </div>
        <p class="small">${status}</p>
        <div class="controls row">${controls}</div>
      </li>`,
    )}</ol>`;
  }

  #button(label: string, onPress: () => void, { isNext = false, isPossible = true } = {}): TemplateResult {
    const isOff = !isPossible || Boolean(this.workspace.job);
    return html`<button class="button ${isNext ? 'primary' : ''}" ?disabled=${isOff} @click=${onPress}>${label}</button>`;
  }

  #documents(): Step {
    const { documents, vocabulary } = this.workspace.state;
    const concepts =
      vocabulary && `, and ${formatCount(vocabulary.concepts, 'concept')} from ${vocabulary.name}`;
    return {
      title: 'Collect',
      isDone: documents > 0,
      status: `${formatCount(documents, 'document')}${concepts ?? ''}`,
      controls: html`${this.#button('Add files', this.#fire('open', 'import'), { isNext: !documents })}
        ${this.#button('Vocabulary', this.#fire('open', 'vocabulary'))}`,
    };
  }

  #tagging(): Step {
    const { state } = this.workspace;
    const { documents, tagged, taggedWith } = state;
    const taggers = taggersFor(state);
    const tagger = taggers.find((name) => name === this.tagger) ?? taggers[0];
    const choose = ({ target }: Event): void => {
      this.tagger = (target as HTMLSelectElement).value as Tagger;
    };
    const run = (): unknown => this.workspace.rework('Tagging', (options) => this.#tag(tagger, options));
    const summary = tagger === 'model' ? 'The topics that your model has learned' : INDEXERS[tagger].summary;
    const isDone = documents > 0 && tagged >= documents;
    return {
      title: 'Tag',
      isDone,
      status:
        tagged && taggedWith === tagger
          ? `${formatValue(tagged)} of ${formatValue(documents)} tagged`
          : summary,
      controls: html`<select class="field grow" aria-label="Indexer to tag with" @change=${choose}>${taggers.map(
        (name) =>
          html`<option value=${name} .selected=${live(name === tagger)}>${taggerTitle(state, name)}</option>`,
      )}</select>${this.#button('Tag all', run, { isNext: documents > 0 && !isDone, isPossible: documents > 0 })}`,
    };
  }

  #review(): Step {
    const { documents, tagged, reviewed } = this.workspace.state;
    const isDone = documents > 0 && reviewed >= documents;
    return {
      title: 'Review',
      isDone,
      status: reviewed
        ? `${formatValue(reviewed)} of ${formatValue(documents)} reviewed`
        : 'Correct the least certain topics first',
      controls: this.#button(reviewed ? 'Go on reviewing' : 'Start reviewing', this.#fire('review'), {
        isNext: tagged >= documents && !isDone && documents > 0,
        isPossible: tagged > 0 && !isDone,
      }),
    };
  }

  #training(): Step {
    const { labelled, history, model, vocabulary } = this.workspace.state;
    const learners = INDEXER_NAMES.filter((name) => vocabulary || !needsVocabulary(name));
    const learner =
      learners.find((name) => name === (this.learner ?? model?.indexer)) ??
      learners.find(isRecommended) ??
      learners[0];
    const choose = ({ target }: Event): void => {
      this.learner = (target as HTMLSelectElement).value as IndexerName;
    };
    const last = history.at(-1);
    const offer = labelled
      ? `Learn from ${formatCount(labelled, 'labelled document')}`
      : 'Review some documents, then learn from them';
    const score = last?.score
      ? html`Held-out F1 ${last.f1Before === undefined ? '' : `${formatPercent(last.f1Before)} → `}<strong>${formatPercent(last.score.f1)}</strong>`
      : offer;
    return {
      title: 'Train',
      isDone: last !== undefined,
      status: score,
      aside: html`<button class="link" @click=${this.#fire('open', 'model')}>${model ? 'Model' : 'Load a model'}</button>`,
      controls: html`<select class="field grow" aria-label="Indexer to train" @change=${choose}>${learners.map(
        (name) =>
          html`<option value=${name} .selected=${live(name === learner)}>${INDEXERS[name].title}${isRecommended(name) ? ' (recommended)' : ''}</option>`,
      )}</select>${this.#button(last ? 'Retrain' : 'Train', () => this.#train(learner), { isPossible: labelled > 0 })}`,
    };
  }
}

function verdict({ score, f1Before, heldOut }: TrainingRound): string {
  if (!score) return 'Too few are labelled to hold any out for a score.';
  const change = f1Before === undefined ? 'is' : `went from ${formatPercent(f1Before)} to`;
  return `On ${formatCount(heldOut, 'held-out document')}, F1 ${change} ${formatPercent(score.f1)}.`;
}

customElements.define('work-steps', WorkSteps);
