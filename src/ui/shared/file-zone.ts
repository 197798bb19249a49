import { css, html, type LitElement, type TemplateResult } from 'lit';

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
    >${content}<input type="file" hidden ?multiple=${multiple} @change=${this.#onChoice} /></div>`;
  }

  readonly #onDrag = (event: DragEvent): void => {
    event.preventDefault();
    this.#isOver = event.type === 'dragover';
    this.#host.requestUpdate();
    if (event.type === 'drop') this.#take(event.dataTransfer?.files);
  };

  readonly #onChoice = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    this.#take(input.files);
    // Otherwise a mended file of the same name would fire no event.
    input.value = '';
  };

  #take(files?: FileList | null): void {
    if (files?.length) this.#onFiles([...files]);
  }
}
