import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { formatCount } from '../shared/format.ts';
import { baseStyles } from '../shared/styles.ts';

interface ImportOutcome {
  added: number;
  /** Already there, so left out. */
  duplicates?: number;
  skipped: { path: string; reason: string }[];
  /** The name of a vocabulary that was among the files. */
  vocabulary?: string;
}

/** Files that were skipped for one reason. */
interface Cause {
  /** The first file's. */
  message: string;
  otherPaths: string[];
  shown: number;
}

const CAUSES_AT_A_TIME = 20;
const FIRST_FILES = 3;
const FILES_AT_A_TIME = 200;

/** What `report` says was loaded, and what was skipped, grouped by reason. Long lists are drawn a part at a time. */
class ImportReport extends LitElement {
  static override styles = [
    baseStyles,
    css`
      section { grid-template-columns: minmax(0, 1fr); overflow-wrap: anywhere; }
      .causes { display: grid; gap: var(--space-3); width: 100%; max-height: 20rem; overflow-y: auto; }
      .causes > li { padding-left: var(--space-3); border-left: 3px solid var(--rule); font-size: var(--text-small); }
      .quiet { margin-left: calc(-1 * var(--space-2)); text-decoration: underline; }
    `,
  ];
  static override properties = { report: {}, causesShown: { state: true } };
  declare report?: ImportOutcome;
  declare causesShown: number;
  #causes: Cause[] = [];

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('report')) return;
    this.#causes = groupByCause(this.report?.skipped ?? []);
    this.causesShown = CAUSES_AT_A_TIME;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.report) return nothing;
    const { added, duplicates, skipped, vocabulary } = this.report;
    const notes = [
      vocabulary && `The vocabulary is ${vocabulary}.`,
      duplicates && `Left out ${formatCount(duplicates, 'duplicate')}.`,
      skipped.length > 0 && `Skipped ${formatCount(skipped.length, 'file')}:`,
    ];
    return html`<section class="stack" aria-label="Import report">
      <p role="status"><strong>Loaded ${formatCount(added, 'document')}.</strong> ${notes.filter(Boolean).join(' ')}</p>
      ${skipped.length > 0 ? this.#list() : nothing}
    </section>`;
  }

  #list(): TemplateResult {
    const hidden = this.#causes.length - this.causesShown;
    const showMore = (): void => {
      this.causesShown += FILES_AT_A_TIME;
    };
    return html`<ul class="causes" tabindex="0" aria-label="Skipped files">
      ${this.#causes.slice(0, this.causesShown).map((cause) => this.#cause(cause))}
      ${hidden > 0 ? html`<li>${moreButton(formatCount(hidden, 'other reason'), showMore)}</li>` : nothing}
    </ul>`;
  }

  #cause(cause: Cause): TemplateResult {
    const { message, otherPaths, shown } = cause;
    if (otherPaths.length === 0) return html`<li>${message}</li>`;
    const showMore = (): void => {
      cause.shown += FILES_AT_A_TIME;
      this.requestUpdate();
    };
    return html`<li>
      <p>${message} <strong>The same goes for ${formatCount(otherPaths.length, 'other file')}:</strong></p>
      <ul class="small">${otherPaths.slice(0, shown).map((path) => html`<li>${path}</li>`)}</ul>
      ${otherPaths.length > shown ? moreButton(formatCount(otherPaths.length - shown, 'other file'), showMore) : nothing}
    </li>`;
  }
}

function moreButton(hidden: string, show: () => void): TemplateResult {
  return html`<button class="button quiet" @click=${show}>Show more (${hidden})</button>`;
}

/** Rare reasons come first, so that one damaged file is not lost among a thousand pictures. */
function groupByCause(skipped: ImportOutcome['skipped']): Cause[] {
  const causes = new Map<string, Cause>();
  for (const { path, reason } of skipped) {
    const key = reason.replace(path, '');
    const cause = causes.get(key);
    if (cause) cause.otherPaths.push(path);
    else
      causes.set(key, {
        message: key === reason ? `${path}: ${reason}` : reason,
        otherPaths: [],
        shown: FIRST_FILES,
      });
  }
  return [...causes.values()].sort((a, b) => a.otherPaths.length - b.otherPaths.length);
}

customElements.define('import-report', ImportReport);
