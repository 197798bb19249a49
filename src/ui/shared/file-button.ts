import { html, type TemplateResult } from 'lit';

/** A listener for a file input's `change`. */
export function onChosen(onFiles: (files: File[]) => void): (event: Event) => void {
  return ({ target }) => {
    const input = target as HTMLInputElement;
    onFiles([...(input.files ?? [])]);
    // Otherwise a mended file of the same name would fire no event.
    input.value = '';
  };
}

/** A button that opens the browser's picker for one file. */
export function fileButton(label: string, onFile: (file: File) => void, look = 'button'): TemplateResult {
  const open = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const take = onChosen(([file]) => file && onFile(file));
  return html`<button class=${look} @click=${open}>${label}</button><input type="file" hidden @change=${take} />`;
}
