import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { INDEXERS, type IndexerName } from '../../indexers/registry.ts';
import { accentOf } from '../shared/indexer-colour.ts';
import type { NumberSetting } from './settings.ts';

/** A value out of range becomes the nearest that is allowed. */
export function numberField(
  label: string,
  { min, max, step }: NumberSetting,
  value: number,
  onChange: (value: number) => void,
): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber;
    const allowed = Math.min(max, Math.max(min, step === 1 ? Math.round(typed) : typed));
    input.value = String(allowed);
    if (allowed !== value) onChange(allowed);
  };
  return html`<label class="field"><span>${label}</span>
    <input type="number" min=${min} max=${max} step=${step} .value=${String(value)} @change=${take} />
  </label>`;
}

export function selectField<T>(
  label: string,
  options: readonly (readonly [value: T, title: string])[],
  value: T,
  onChange: (value: T) => void,
): TemplateResult {
  const take = ({ target }: Event): void => onChange(options[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="field"><span>${label}</span>
    <select @change=${take}>
      ${options.map(([option, title]) => html`<option .selected=${live(option === value)}>${title}</option>`)}
    </select>
  </label>`;
}

export function checkField(
  label: string,
  value: boolean,
  onChange: (value: boolean) => void,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(value)} @change=${() => onChange(!value)} />${label}
  </label>`;
}

/** At least one stays chosen. */
export function indexerChips<Name extends IndexerName>(
  offered: readonly Name[],
  chosen: readonly Name[],
  onChange: (chosen: Name[]) => void,
): TemplateResult {
  const toggle = (name: Name): void => {
    const next = offered.filter((other) => chosen.includes(other) !== (other === name));
    if (next.length > 0) onChange(next);
  };
  const chip = (name: Name): TemplateResult =>
    html`<button class="button chip" .style=${accentOf(name)} title=${INDEXERS[name].summary}
      aria-pressed=${chosen.includes(name)} @click=${() => toggle(name)}>${INDEXERS[name].title}</button>`;
  return html`<div class="field" role="group" aria-label="Indexers">
    <span>Indexers</span><div class="row wrap">${offered.map(chip)}</div>
  </div>`;
}
