import { html, type TemplateResult } from 'lit';

/** A button that opens the browser's picker for one file. */
export function fileButton(label: string, onFile: (file: File) => void, look = 'button'): TemplateResult {
  const open = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise a mended file of the same name would fire no event.
    input.value = '';
  };
  return html`<button class=${look} @click=${open}>${label}</button><input type="file" hidden @change=${take} />`;
}
