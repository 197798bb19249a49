import { css, html, type TemplateResult } from 'lit';
import { assets } from '../../workers/client.ts';
import { SAMPLE_PATH } from '../../workers/sample.ts';
import './project-list.ts';
import { collectionStyles } from './styles.ts';
import { WorkspaceElement } from './workspace.ts';

const STEPS = [
  ['Collect', 'Bring your files, and a thesaurus if you have one.'],
  ['Tag', 'Every document gets its topics, so you can search and filter by them.'],
  ['Review', 'Accept and reject by keyboard, the least certain first.'],
  ['Train', 'Keyleaf learns from your corrections, and tags again.'],
];

/** What a new visitor sees, around a slot for the drop zone. */
class WelcomeScreen extends WorkspaceElement {
  static override styles = [
    collectionStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-5); max-width: 60rem; margin: auto; }
      header { padding-top: var(--space-2); }
      header h2 { font-size: clamp(1.625rem, 3.4vw, 2.375rem); letter-spacing: -0.02em; }
      header p { max-width: 44rem; margin-top: var(--space-2); color: var(--ink-soft); font: var(--text-reading) / 1.5 var(--serif); }
      .others { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: var(--space-4); }
      .sheet { align-content: start; grid-template-columns: minmax(0, 1fr); padding: var(--space-4); }
      h3 { font-size: var(--text-reading); }
      project-list { width: 100%; }
      ol { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: var(--space-4) var(--space-5); }
      li { padding-top: var(--space-2); border-top: 2px solid var(--rule); }
      li .number { margin-right: var(--space-1); color: var(--ink-soft); font-weight: 400; }
      @media (width < 48rem) { .others { grid-template-columns: minmax(0, 1fr); } }
    `,
  ];

  #openSample(): void {
    const { workspace } = this;
    const { client } = workspace;
    workspace.rework('Fetching the sample', async (options) => {
      let sample!: File;
      await assets.lend(SAMPLE_PATH, async (blob) => {
        sample = new File([blob], 'reuters.jsonl.gz');
      });
      await client.importFiles([{ path: sample.name, file: sample }], options);
      await client.rename(client.state.id, 'Reuters news, 1987');
      return 'These stories come with their editors’ topics. Press Tag all to find key phrases too, or Train to learn those topics.';
    });
  }

  override render(): TemplateResult {
    return html`<header>
        <h2>Give every document its topics</h2>
        <p>Tag a whole archive, correct it, search it and export it. It is all done in this browser: nothing is uploaded, and your files are stored only if you say so.</p>
      </header>
      <slot></slot>
      <div class="others">
        <section class="sheet stack">
          <h3>No files at hand?</h3>
          <p class="small">2,500 business news stories of 1987, with the topics that Reuters gave them.</p>
          <button class="button" ?disabled=${Boolean(this.workspace.job)} @click=${this.#openSample}>Try the Reuters sample</button>
        </section>
        <section class="sheet stack">
          <h3>Your projects</h3>
          <project-list .workspace=${this.workspace}></project-list>
        </section>
      </div>
      <ol>${STEPS.map(
        ([title, detail], index) =>
          html`<li><h3><span class="number">${index + 1}</span> ${title}</h3><p class="small">${detail}</p></li>`,
      )}</ol>`;
  }
}

customElements.define('welcome-screen', WelcomeScreen);
