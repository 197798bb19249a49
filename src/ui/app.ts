import { css, html, nothing, type TemplateResult } from 'lit';
import { failure, progressBar } from './shared/feedback.ts';
import { HeavyElement } from './shared/heavy-element.ts';
import { icon } from './shared/icons.ts';
import { baseStyles } from './shared/styles.ts';
import './tag/tag-view.ts';

interface View {
  title: string;
  tagline: string;
  content: TemplateResult;
  /** Defines the view's element, unless the first script does. */
  load?(): Promise<unknown>;
}

const VIEWS = {
  tag: { title: 'Tag', tagline: 'What is this text about?', content: html`<tag-view></tag-view>` },
  collection: {
    title: 'Collection',
    tagline: 'What are all these documents about?',
    content: html`<collection-view></collection-view>`,
    load: () => import('./collection/collection-view.ts'),
  },
  lab: {
    title: 'Lab',
    tagline: 'Which indexer is better, and why?',
    content: html`<lab-view></lab-view>`,
    load: () => import('./lab/lab-view.ts'),
  },
} satisfies Record<string, View>;

type ViewName = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** The address is `#name`, or `#name?settings` for a view that keeps its settings there. */
function viewInAddress(): ViewName {
  const [wanted] = location.hash.slice(1).split('?');
  return VIEW_NAMES.find((name) => name === wanted) ?? 'tag';
}

/** The frame around the views. A view is loaded on its first visit, and keeps its state while another shows. */
class KeyleafApp extends HeavyElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex; flex-direction: column; box-sizing: border-box;
        max-width: 100rem; min-height: 100dvh; margin: auto; padding: 0 var(--gutter);
      }
      header.row { gap: var(--space-5); padding: var(--space-5) 0; }
      h1 { font-size: 1.625rem; letter-spacing: -0.02em; }
      nav { display: flex; padding: 2px; border-radius: 2rem; background: var(--wash); }
      nav a {
        display: grid; place-content: center; min-height: 2rem; padding: 0 var(--space-4);
        border-radius: inherit; color: var(--ink-soft); font-weight: 500; text-decoration: none;
      }
      nav a:hover { color: var(--ink); }
      nav a[aria-current] { background: var(--sheet); box-shadow: 0 0 0 1px var(--rule); color: var(--leaf); }
      .tagline { flex: 1; color: var(--ink-soft); font: italic var(--text-reading) var(--serif); }
      .promise .icon { color: var(--leaf); }
      main { flex: 1; }
      footer { margin-top: var(--space-6); padding: var(--space-4) 0; border-top: 1px solid var(--rule); }
      @media (width < 62rem) { .tagline { display: none; } }
      @media (width < 48rem) {
        header.row { flex-wrap: wrap; gap: var(--space-1) var(--space-2); padding: var(--space-3) 0; }
        h1 { font-size: 1.375rem; }
        nav a { padding: 0 var(--space-3); font-size: var(--text-small); }
        .promise { width: 100%; }
      }
    `,
  ];
  readonly #visited = new Map<ViewName, 'loading' | 'ready' | 'failed'>();

  readonly #route = async (): Promise<void> => {
    const name = viewInAddress();
    const { load }: View = VIEWS[name];
    this.requestUpdate();
    if (this.#visited.get(name) === 'ready') return;
    this.#visited.set(name, 'loading');
    try {
      if (load) await load();
      this.#visited.set(name, 'ready');
    } catch {
      this.#visited.set(name, 'failed');
    }
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#route);
    this.#route();
    // If it fails to load, the page only makes no promise about working offline.
    import('./offline/offline-status.ts').catch(() => {});
  }

  override render(): TemplateResult {
    const current = viewInAddress();
    const link = (name: ViewName): TemplateResult =>
      html`<a href="#${name}" aria-current=${name === current ? 'page' : nothing}>${VIEWS[name].title}</a>`;
    return html`
      <header class="row apart">
        <h1 class="row"><img src="icon.svg" alt="" width="30" height="30" />Keyleaf</h1>
        <nav aria-label="Views">${VIEW_NAMES.map(link)}</nav>
        <p class="tagline">${VIEWS[current].tagline}</p>
        <p class="promise row small">${icon('lock')} Your text stays on this device</p>
      </header>
      <main>${VIEW_NAMES.map((name) => html`<div ?hidden=${name !== current}>${this.#view(name)}</div>`)}</main>
      <footer class="small">
        <offline-status></offline-status>
        Word counts and article titles come from
        <a href="https://www.wikipedia.org/" target="_blank">Wikipedia</a>, under
        <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank">CC BY-SA 4.0</a>.
        Keyleaf is free software under the MIT licence.
      </footer>
    `;
  }

  #view(name: ViewName): TemplateResult | undefined {
    const { title, content } = VIEWS[name];
    const state = this.#visited.get(name);
    if (state === 'loading') return progressBar({ stage: `Opening the ${title} view`, done: 0 });
    if (state === 'failed')
      return failure(`The ${title} view could not be loaded. Check your connection.`, this.#route);
    return state && content;
  }
}

customElements.define('keyleaf-app', KeyleafApp);
