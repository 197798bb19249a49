import { css, html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../../../corpus/export/csv.ts';
import type { CoveredCluster } from '../../../evaluation/coverage/types.ts';
import { bar } from '../../shared/feedback.ts';
import { formatCount } from '../../shared/format.ts';

export const clusterStyles = css`
  .clusters { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr)); gap: var(--space-4); }
  .cluster { gap: var(--space-2); overflow-wrap: anywhere; }
  .cluster h3 { font-size: var(--text-reading); }
  .cluster h3 .small { font-family: var(--sans); font-weight: 400; }
  .meter { border-radius: 2px; background: var(--wash); }
  .words { display: flex; flex-wrap: wrap; gap: var(--space-1); }
  .word { padding: 0.1em 0.5em; border: 1px dashed var(--ink-soft); border-radius: 1rem; color: var(--ink-soft); font-size: var(--text-small); }
  .word.covered { border: 1px solid transparent; background: color-mix(in srgb, var(--tint) 14%, transparent); color: var(--tint); font-weight: 600; }
  .examples li { overflow: hidden; font-style: italic; text-overflow: ellipsis; white-space: nowrap; }
`;

/** A topic's keywords, with those marked that `method` covered. */
export function clusterCard(cluster: CoveredCluster, place: number, method: string): TemplateResult {
  const { size, examples, keywords, extracted } = cluster;
  const covered = keywords.filter(({ coveredBy }) => coveredBy.includes(method));
  const others = extracted[method].filter((word) => !covered.some((keyword) => keyword.word === word));
  const chip = (keyword: CoveredCluster['keywords'][number]): TemplateResult =>
    covered.includes(keyword)
      ? html`<li class="word covered">${keyword.word}<span class="unseen"> (covered)</span></li>`
      : html`<li class="word">${keyword.word}</li>`;
  return html`<li class="cluster card">
    <div class="row apart">
      <h3>Topic ${place + 1} <span class="small">· ${formatCount(size, 'document')}</span></h3>
      ${keywords.length > 0 ? html`<span class="small number">${covered.length} of ${keywords.length}</span>` : nothing}
    </div>
    ${
      keywords.length > 0
        ? html`<div class="meter">${bar(covered.length / keywords.length)}</div>
          <ul class="words" aria-label="Topic keywords">${keywords.map(chip)}</ul>`
        : html`<p class="small">Every word here is in all of these documents and scores 0, so this topic does not count.</p>`
    }
    ${others.length > 0 ? html`<p class="small"><b>Also given:</b> ${others.join(', ')}</p>` : nothing}
    <ul class="examples small" aria-label="Typical documents">
      ${examples.map((title) => html`<li title=${title}>${title}</li>`)}
    </ul>
  </li>`;
}

export function clusterRows(clusters: CoveredCluster[]): Cell[][] {
  const methods = Object.keys(clusters[0].extracted);
  const rows = clusters.flatMap(({ size, keywords }, place) =>
    keywords.map(({ word, coveredBy }) => [
      place + 1,
      size,
      word,
      ...methods.map((method) => Number(coveredBy.includes(method))),
    ]),
  );
  return [['Topic', 'Documents', 'Keyword', ...methods.map((method) => `Covered by ${method}`)], ...rows];
}
