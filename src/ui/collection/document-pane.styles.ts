import { css } from 'lit';

export const documentPaneStyles = css`
  :host { min-height: 0; container-type: inline-size; }
  section { display: flex; flex-direction: column; height: 100%; }
  /* The topic in hand shows the focus. */
  section:focus-visible { outline: none; }
  header, footer { flex: none; padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5); }
  header { border-bottom: 1px solid var(--wash); }
  header h2 { font-size: var(--text-reading); }
  .body { display: grid; flex: 1; grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(16rem, 42%); min-height: 0; }
  .reading, .deciding { display: flex; flex-direction: column; min-height: 0; }
  marked-text { flex: 1; }
  explanation-panel { flex: none; margin: var(--space-2); --covered: 32dvh; }
  .deciding { gap: var(--space-2); padding: var(--space-3); border-left: 1px solid var(--wash); }
  .deciding .row.wrap { gap: 0; margin-bottom: calc(-1 * var(--space-2)); }
  .deciding .scrolls { flex: 0 1 auto; }
  .deciding > p { padding-inline: var(--space-2); }

  li { gap: 2px; min-height: var(--control-height); padding-left: var(--space-2); border-radius: var(--radius); }
  li[aria-current='true'] { background: var(--wash); }
  section:focus-within li[aria-current='true'] { box-shadow: inset 0 0 0 1.5px var(--tint); }
  li button:focus-visible { outline-offset: -2px; }
  .label { align-self: stretch; padding-block: var(--space-1); font-weight: 500; line-height: 1.2; overflow-wrap: anywhere; text-align: start; }
  .accepted .label, .given .label { color: var(--tint); }
  .rejected .label { color: var(--ink-soft); font-weight: 400; text-decoration: line-through; }
  li .number { padding-inline: var(--space-1); font-size: 0.75rem; }
  li .button.quiet { min-height: calc(var(--control-height) - 6px); padding: 0 0.3rem; }
  li .button.quiet:last-child { margin-right: 3px; }
  li .button.quiet[aria-pressed='true'] { background: var(--tint); color: var(--sheet); }
  li .button.danger:not([aria-pressed='true'], :hover) { color: var(--ink-soft); }
  .button.undo { justify-content: start; flex: none; max-width: 100%; }
  .finish { flex: none; margin-top: auto; }
  .finish kbd { border-color: currentColor; background: none; color: inherit; }

  footer.row { gap: var(--space-1) var(--space-3); border-top: 1px solid var(--wash); font-size: 0.75rem; }
  footer span { white-space: nowrap; }
  .back { display: none; }
  .empty.stack { justify-items: center; }

  @container (width < 34rem) {
    header { padding-left: var(--space-4); }
    .body { grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr); }
    .deciding { border-top: 1px solid var(--rule); border-left: 0; }
    .reading:has(explanation-panel) marked-text { display: none; }
  }
  @media (width < 56rem) { .back { display: inline-flex; } }
  @media (hover: none) { footer.row, kbd { display: none; } }
`;
