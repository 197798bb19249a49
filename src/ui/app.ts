import { css, html, LitElement, type TemplateResult } from 'lit';
import { icon } from './shared/icons.ts';
import { baseStyles } from './shared/styles.ts';
import './tag/tag-view.ts';

/** The frame around the views. */
class KeyleafApp extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex; flex-direction: column; box-sizing: border-box;
        max-width: 100rem; min-height: 100dvh; margin: auto; padding: 0 var(--gutter);
      }
      header.row { gap: var(--space-4); padding: var(--space-5) 0; }
      h1 { font-size: 1.625rem; letter-spacing: -0.02em; }
      .tagline { flex: 1; padding-top: 0.3em; color: var(--ink-soft); font: italic var(--text-reading) var(--serif); }
      .promise .icon { color: var(--leaf); }
      main { flex: 1; }
      footer { margin-top: var(--space-6); padding: var(--space-4) 0; border-top: 1px solid var(--rule); }
      @media (width < 48rem) {
        header.row { padding: var(--space-3) 0; }
        h1 { font-size: 1.375rem; }
        .tagline { display: none; }
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <header class="row apart">
        <h1 class="row"><img src="icon.svg" alt="" width="30" height="30" />Keyleaf</h1>
        <p class="tagline">What is this text about?</p>
        <p class="promise row small">${icon('lock')} Your text stays on this device</p>
      </header>
      <main><tag-view></tag-view></main>
      <footer class="small">
        Word counts and article titles come from
        <a href="https://www.wikipedia.org/" target="_blank">Wikipedia</a>, under
        <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank">CC BY-SA 4.0</a>.
        Keyleaf is free software under the MIT licence.
      </footer>
    `;
  }
}

customElements.define('keyleaf-app', KeyleafApp);
