import { html, type TemplateResult } from 'lit';
import { type Cell, csvTable } from '../../corpus/export/csv.ts';
import { icon } from '../shared/icons.ts';
import { saveFile } from '../shared/save-file.ts';

/** Downloads a table, whose first row is its header. */
export function csvButton(name: string, rows: () => Cell[][]): TemplateResult {
  const save = (): void => saveFile(new File([csvTable(rows())], `${name}.csv`, { type: 'text/csv' }));
  return html`<button class="button quiet" aria-label="Download “${name}” as CSV" @click=${save}>
    ${icon('download')} CSV
  </button>`;
}
