import { css } from 'lit';

export const tagViewStyles = css`
  .layout {
    display: grid; grid-template-columns: minmax(22rem, 4fr) minmax(0, 7fr); align-items: start;
    gap: var(--space-4) var(--gutter); --inset: 1.75rem;
  }
  .writing {
    position: sticky; top: var(--space-4); display: flex; flex-direction: column; gap: var(--space-3);
    height: clamp(22rem, 100dvh - 11.5rem, 60rem);
  }
  .chips.row { flex: none; flex-wrap: wrap; gap: 0.375rem; }
  .chips .eyebrow { margin-right: var(--space-1); }
  .page { display: flex; flex: 1; flex-direction: column; min-height: 0; overflow: hidden; }
  .page:has(text-editor:focus-within) { border-color: var(--leaf); }
  .page:has(document-opener[over]) { border-color: var(--leaf); background: color-mix(in srgb, var(--leaf) 10%, var(--sheet)); }
  text-editor { flex: 1; }
  document-opener { display: block; flex: none; min-height: var(--control-height); padding: 0 var(--space-3) var(--space-1) var(--inset); }
  .status {
    flex: none; min-height: calc(var(--control-height) + var(--space-3));
    padding: 0 var(--space-3) 0 var(--inset); border-top: 1px solid var(--wash);
  }
  .status p.number { flex: 1; line-height: 1.2; white-space: normal; }
  .status select { font-family: inherit; cursor: pointer; }
  .status option { background: var(--sheet); color: var(--ink); }

  .results { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-3); }
  .notice {
    padding: var(--space-3) var(--space-4); border-radius: var(--radius); background: var(--wash);
    color: var(--ink); font-size: var(--text-body);
  }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(8.75rem, 20%), 1fr)); gap: 0 1.25rem; }
  /* Under the text, where it hides no column. */
  explanation-panel { flex: none; --covered: 38dvh; }

  @media (width < 62rem) {
    .layout { display: flex; flex-direction: column; align-items: stretch; gap: var(--space-2); --inset: 1rem; }
    .writing { position: static; height: max(18rem, 44svh); }
    text-editor { --text-reading: 1rem; }
    .layout:has(explanation-panel) { --covered: 30dvh; padding-bottom: var(--covered); }
    explanation-panel { position: fixed; inset: auto 0 0; z-index: 1; --covered: inherit; }
  }

  /* The text stays in sight, less its row of examples, while a selected topic is marked in it. */
  @media (width < 62rem) and (height > 40rem) {
    .layout:has(explanation-panel) { --pinned: calc(44svh - 2.75rem); }
    .layout:has(explanation-panel) .writing {
      position: sticky; top: -3.25rem; z-index: 1;
      margin: 0 calc(-1 * var(--gutter)); padding: 0 var(--gutter); background: var(--paper);
    }
  }

  /* On a phone the columns stay side by side, and are swiped. */
  @media (width < 40rem) {
    .chips, .columns {
      margin: 0 calc(-1 * var(--gutter)); padding: 0 var(--gutter);
      overflow-x: auto; scrollbar-width: none;
    }
    .chips.row { flex-wrap: nowrap; padding-block: var(--space-1); }
    .columns {
      position: relative; grid-template-columns: none; grid-auto-flow: column; grid-auto-columns: 72%;
      scroll-snap-type: x mandatory; scroll-padding: var(--gutter);
    }
    indexer-column { scroll-snap-align: start; }
  }
`;
