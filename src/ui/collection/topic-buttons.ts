import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TopicCount } from '../../workers/collection/types.ts';
import { formatValue } from '../shared/format.ts';

export const topicButtonStyles = css`
  .topic-buttons { padding: 0 var(--space-2) var(--space-2); }
  .topic-buttons button {
    width: 100%; min-height: calc(var(--control-height) - 4px); padding: 0 var(--space-2);
    border-radius: var(--radius); font-size: var(--text-small); outline-offset: -2px; text-align: start;
  }
  .topic-buttons button:hover { background: var(--wash); }
  .topic-buttons button[aria-pressed='true'] { background: var(--tint); color: var(--sheet); font-weight: 600; }
  .topic-buttons [aria-pressed='true'] .small { color: inherit; }
`;

/** Topics with their counts of documents. The list is one stop for Tab, and the arrow keys move within it. */
export function topicButtons(
  topics: TopicCount[],
  chosen: string[],
  onPress: (label: string) => void,
): TemplateResult {
  const step = (event: KeyboardEvent): void => {
    const { nextElementSibling: next, previousElementSibling: previous } = event.currentTarget as Element;
    const neighbour = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous }[
      event.key
    ];
    if (!neighbour) return;
    event.preventDefault();
    neighbour.querySelector('button')?.focus();
  };
  return html`<ul class="topic-buttons scrolls">${repeat(
    topics,
    ({ label }) => label,
    ({ label, documents }, index) => html`<li @keydown=${step}>
      <button class="row" title=${label} tabindex=${index ? -1 : 0} aria-pressed=${chosen.includes(label)} @click=${() => onPress(label)}>
        <span class="grow clipped">${label}</span> <span class="small number">${formatValue(documents)}</span>
      </button>
    </li>`,
  )}</ul>`;
}
