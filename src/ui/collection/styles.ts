import { css } from 'lit';
import { baseStyles } from '../shared/styles.ts';

export const collectionStyles = [
  baseStyles,
  css`
    [hidden] { display: none !important; }
    .wrap { flex-wrap: wrap; }
    .grow { flex: 1; min-width: 0; }
    .clipped { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .scrolls { position: relative; overflow: auto; scrollbar-width: thin; scrollbar-color: var(--rule) transparent; }
    .empty { margin: auto; padding: var(--space-5); color: var(--ink-soft); font: italic var(--text-reading) var(--serif); text-align: center; }
    .button:disabled { opacity: 0.5; pointer-events: none; }
    .button.danger { --tint: var(--danger); }
    .button.danger:not(.primary) { color: var(--danger); }
    .link { color: var(--tint); text-align: start; text-decoration: underline; text-underline-offset: 0.2em; }
    .field {
      min-width: 0; min-height: var(--control-height); padding: 0 var(--space-2);
      border: 1px solid var(--rule); border-radius: var(--radius); background: var(--sheet);
      color: var(--ink); font: var(--text-small) var(--sans); outline-offset: -1px;
    }
    .field::placeholder { color: var(--ink-soft); }
    input[type='checkbox'] { width: 1rem; height: 1rem; margin: 0; accent-color: var(--tint); }
    kbd {
      display: inline-block; min-width: 1.5em; padding: 0 0.3em; border: 1px solid var(--rule); border-radius: 4px;
      background: var(--paper); color: var(--ink); font: 500 0.6875rem / 1.5 var(--sans); text-align: center;
    }
    mark {
      border-radius: 2px; background: color-mix(in srgb, var(--tint) 24%, transparent);
      box-shadow: 0 2px 0 var(--tint); color: var(--ink);
    }
    .entries { width: 100%; }
    table { width: 100%; border-collapse: collapse; font-size: var(--text-small); }
    th, td { padding: var(--space-1) var(--space-2); border-bottom: 1px solid var(--wash); font-weight: 400; text-align: end; }
    th:first-child { padding-left: 0; text-align: start; }
    td:last-child { font-weight: 600; }
    .entries > li { gap: var(--space-3); padding: var(--space-2) 0; }
    .entries > li + li { border-top: 1px solid var(--wash); }
    @media (pointer: coarse) {
      /* Any smaller, and a phone zooms in on the field. */
      input.field { font-size: 1rem; }
    }
  `,
];
