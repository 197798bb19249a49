import { css } from 'lit';
import { baseStyles } from '../shared/styles.ts';

export const labStyles = [
  baseStyles,
  css`
    [hidden] { display: none !important; }
    .wrap { flex-wrap: wrap; }
    button:disabled { opacity: 0.5; cursor: default; }

    /* A panel is a column: .controls, then .card and .columns of cards, then .explanations. */
    .panel, .card { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-4); align-content: start; }
    .card {
      gap: var(--space-3); padding: var(--space-4);
      border: 1px solid var(--rule); border-radius: var(--radius-large); background: var(--sheet);
    }
    .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: var(--space-4); }
    .note { padding: var(--space-3); border-radius: var(--radius); background: var(--wash); font-size: var(--text-small); overflow-wrap: anywhere; }

    .controls { display: flex; flex-wrap: wrap; align-items: end; gap: var(--space-3) var(--space-4); }
    .field { display: grid; gap: var(--space-1); min-width: 0; max-width: 100%; }
    .field > span:first-child { color: var(--ink-soft); font-size: var(--text-small); }
    .check { display: flex; align-items: center; gap: var(--space-2); min-height: var(--control-height); font-size: var(--text-small); }
    input { margin: 0; accent-color: var(--tint); }
    select, input:is([type='number'], [type='text'], [type='search']) {
      min-width: 0; max-width: 100%; height: var(--control-height); padding: 0 var(--space-2);
      border: 1px solid var(--rule); border-radius: var(--radius); background: var(--sheet);
      color: inherit; font: var(--text-small) var(--sans); text-overflow: ellipsis;
    }
    select { justify-self: start; }
    input[type='number'] { width: 5.5rem; }
    input[type='range'] { height: var(--control-height); }

    /* A table goes in a .scroll, and its cells of figures are .number. */
    .scroll { position: relative; overflow-x: auto; }
    table { width: 100%; border-collapse: collapse; }
    th, td { padding: var(--space-2); border-bottom: 1px solid var(--rule); text-align: start; vertical-align: baseline; }
    th { font-weight: 600; }
    thead th { color: var(--ink-soft); font-size: var(--text-small); font-weight: 500; vertical-align: bottom; }
    tbody tr:last-child > * { border-bottom: 0; }
    :is(th, td).number { text-align: end; }
    .indexer { color: var(--accent); font-weight: 600; white-space: nowrap; }

    /* Each child is a section: an h3 that asks a beginner's question, and a short answer. */
    .explanations { columns: 20rem 3; column-gap: var(--space-6); margin-top: var(--space-5); }
    .explanations > * { padding-bottom: var(--space-5); break-inside: avoid; }
    .explanations h3 { font-size: var(--text-reading); }
    .explanations p { max-width: 42rem; margin-top: var(--space-2); color: var(--ink-soft); }
    @media (width < 40rem) {
      .card { padding: var(--space-3); }
      table { font-size: var(--text-small); }
      th, td { padding-inline: var(--space-1); }
      thead th.number { white-space: normal; }
    }
  `,
];
