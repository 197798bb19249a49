import { css } from 'lit';

/** Resets, controls and surfaces for every component. `--accent` tints them, and defaults to the leaf green. */
export const baseStyles = css`
  :host { display: block; min-width: 0; --tint: var(--accent, var(--leaf)); }
  *, ::before, ::after { box-sizing: border-box; }
  h1, h2, h3, h4, p, ol, ul { margin: 0; padding: 0; }
  h1, h2, h3 { font: 600 var(--text-heading) / 1.25 var(--serif); letter-spacing: -0.01em; }
  ol, ul { list-style: none; }
  a { color: inherit; text-underline-offset: 0.2em; }
  button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
  :focus-visible { outline: 2px solid var(--tint); outline-offset: 2px; }

  .icon {
    flex: none; width: 1rem; height: 1rem;
    fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round;
  }
  .small { color: var(--ink-soft); font-size: var(--text-small); }
  .number { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .eyebrow {
    color: var(--ink-soft); font: 600 0.6875rem / 1.4 var(--sans);
    letter-spacing: 0.08em; text-transform: uppercase;
  }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .sheet {
    border: 1px solid var(--rule); border-radius: var(--radius-large);
    background: var(--sheet); box-shadow: var(--shadow);
  }
  .stack { display: grid; gap: var(--space-3); justify-items: start; }
  .row { display: flex; align-items: center; gap: var(--space-2); }
  .row.apart { justify-content: space-between; }

  .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 0.4em;
    min-height: var(--control-height); padding: 0 var(--space-3);
    border: 1px solid var(--rule); border-radius: var(--radius); background: var(--sheet);
    font-size: var(--text-small); font-weight: 500; white-space: nowrap;
    transition: background-color 120ms, border-color 120ms;
  }
  .button:hover { border-color: var(--tint); }
  .button.primary { border-color: transparent; background: var(--tint); color: var(--sheet); font-weight: 600; }
  .button.primary:hover { background: color-mix(in srgb, var(--tint) 85%, var(--ink)); }
  .button.quiet { padding: 0 var(--space-2); border-color: transparent; background: none; color: var(--ink-soft); }
  .button.quiet:hover { background: var(--wash); color: var(--ink); }
  .button.chip { --tint: var(--accent, var(--leaf)); padding: 0 0.625rem; border-radius: 2rem; background: none; }
  .button.chip[aria-pressed='true'] {
    border-color: var(--tint); background: color-mix(in srgb, var(--tint) 10%, transparent); color: var(--tint);
  }

  .bar { display: block; height: 3px; border-radius: 2px; background: var(--tint); }
  .progress { display: grid; gap: var(--space-2); width: 100%; }
  .track { overflow: hidden; border-radius: 2px; background: var(--rule); }
  .track:not([aria-valuenow]) .bar { width: 35%; animation: sweep 1.2s ease-in-out infinite; }
  @keyframes sweep { from { translate: -100%; } to { translate: 290%; } }
  .failure {
    padding: var(--space-3); border-radius: var(--radius);
    background: color-mix(in srgb, var(--danger) 9%, transparent);
    color: var(--danger); font-size: var(--text-small); overflow-wrap: anywhere;
  }
  .failure .button { color: var(--ink); }

  @media (prefers-reduced-motion: reduce) {
    * { animation: none !important; transition: none !important; }
  }
`;
