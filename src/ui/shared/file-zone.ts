import { css, html, type LitElement, type TemplateResult } from 'lit';
import { onChosen } from './file-button.ts';

export const zoneStyles = css`
  .zone { padding: var(--space-3); border: 1px dashed var(--rule); border-radius: var(--radius-large); }
  .zone.over { border-color: var(--tint); background: color-mix(in srgb, var(--tint) 10%, transparent); }
`;

/** A box in a component that takes files, dropped or chosen. */
export class FileZone {
  readonly #host: LitElement;
  readonly #onFiles: (files: File[]) => void;
  #isOver = false;

  constructor(host: LitElement, onFiles: (files: File[]) => void) {
    this.#host = host;
    this.#onFiles = onFiles;
  }

  readonly choose = (): void => this.#host.renderRoot.querySelector('input')?.click();

  render(content: TemplateResult, { multiple = false } = {}): TemplateResult {
    return html`<div
      class="zone stack ${this.#isOver ? 'over' : ''}"
      @dragover=${this.#onDrag} @dragleave=${this.#onDrag} @drop=${this.#onDrag}
    >${content}<input type="file" hidden ?multiple=${multiple} @change=${onChosen(this.#take)} /></div>`;
  }

  readonly #onDrag = (event: DragEvent): void => {
    event.preventDefault();
    this.#isOver = event.type === 'dragover';
    this.#host.requestUpdate();
    if (event.type === 'drop') this.#take([...(event.dataTransfer?.files ?? [])]);
  };

  readonly #take = (files: File[]): void => {
    if (files.length > 0) this.#onFiles(files);
  };
}
