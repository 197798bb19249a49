import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'M10 3.5 5.5 8l4.5 4.5',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  close: 'm4 4 8 8m0-8-8 8',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  forward: 'M6 3.5 10.5 8 6 12.5',
  lock: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  outward: 'm5 11 6-6M6 5h5v5',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
