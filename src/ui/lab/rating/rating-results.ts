import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { RatingSheet } from '../../../evaluation/rating.ts';
import { type RatedShare, ratedShares } from '../../../evaluation/rating-shares.ts';
import { INDEXERS, type IndexerName } from '../../../indexers/registry.ts';
import { formatPercent } from '../../shared/format.ts';
import { accentOf, colourOf } from '../../shared/indexer-colour.ts';
import '../../shared/plot-chart.ts';
import type { ChartRecipe } from '../../shared/plot-chart.ts';
import { csvButton } from '../csv-button.ts';

export function ratingResults(
  indexers: IndexerName[],
  sheets: RatingSheet[],
  verdicts: ReadonlyMap<string, boolean>,
): TemplateResult {
  const rated = sheets.flatMap(({ id, title, suggestions }) =>
    suggestions
      .filter(({ key }) => verdicts.has(key))
      .map((each) => ({ ...each, id, title, verdict: verdicts.get(each.key) ? 'good' : 'bad' })),
  );
  const shares = ratedShares(indexers, rated, verdicts);
  const shareRows = csvButton('Share rated good', () => [
    ['indexer', 'rated', 'good', 'share', 'low', 'high'],
    ...shares.map(({ indexer, rated, good, estimate }) => [
      ...[indexer, rated, good],
      ...[estimate?.share, estimate?.low, estimate?.high],
    ]),
  ]);
  const verdictRows = csvButton('Your ratings', () => [
    ['document', 'title', 'suggestion', 'rating', 'indexers'],
    ...rated.map(({ id, title, label, verdict, sources }) => [id, title, label, verdict, sources.join(' ')]),
  ]);
  return html`<div class="columns">
      <section class="card" aria-labelledby="shares">
        <div class="row apart"><h2 id="shares" tabindex="-1">Share rated good</h2>${shareRows}</div>
        <div class="scroll"><table>
          <thead><tr><th>Indexer</th><th class="number">Good</th><th class="number">Share</th><th class="number">95% interval</th></tr></thead>
          <tbody>${shares.map(shareRow)}</tbody>
        </table></div>
      </section>
      <div class="card">
        <plot-chart heading="Shares and their intervals" description="The shares and intervals of the table, one line for each indexer"
          .recipe=${guard([JSON.stringify(shares)], () => shareChart(shares))}></plot-chart>
      </div>
    </div>
    <section class="card" aria-labelledby="verdicts">
      <div class="row apart"><h2 id="verdicts">Your ratings</h2>${verdictRows}</div>
      <div class="verdicts scroll" tabindex="0"><table>
        <thead><tr><th>Suggestion</th><th>Rating</th><th>Suggested by</th></tr></thead>
        <tbody>${rated.map(
          ({ id, title, label, verdict, sources }, at) => html`
          ${id === rated[at - 1]?.id ? nothing : html`<tr><th colspan="3" class="small">${title || id}</th></tr>`}
          <tr>
            <td>${label}</td><td>${verdict}</td>
            <td><span class="row wrap">${sources.map(indexerName)}</span></td>
          </tr>`,
        )}</tbody>
      </table></div>
    </section>`;
}

function indexerName(indexer: IndexerName): TemplateResult {
  return html`<span class="indexer" .style=${accentOf(indexer)}>${INDEXERS[indexer].title}</span>`;
}

function shareRow({ indexer, rated, good, estimate }: RatedShare): TemplateResult {
  return html`<tr>
    <th scope="row">${indexerName(indexer)}</th>
    <td class="number">${good} of ${rated}</td>
    <td class="number">${estimate ? formatPercent(estimate.share) : '–'}</td>
    <td class="number">${estimate ? `${Math.round(100 * estimate.low)}–${Math.round(100 * estimate.high)}%` : '–'}</td>
  </tr>`;
}

function shareChart(shares: RatedShare[]): ChartRecipe {
  const rows = shares.flatMap(({ indexer, estimate }) =>
    estimate ? [{ ...estimate, name: INDEXERS[indexer].title, colour: colourOf(indexer) }] : [],
  );
  return (plot) => ({
    height: 50 + 36 * rows.length,
    marginLeft: 84,
    x: { domain: [0, 1], ticks: 5, tickFormat: '%', grid: true, label: null },
    y: { domain: rows.map(({ name }) => name), label: null, tickSize: 0 },
    color: { type: 'identity' },
    marks: [
      plot.ruleY(rows, { y: 'name', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 2 }),
      plot.dot(rows, { y: 'name', x: 'share', fill: 'colour', r: 5 }),
    ],
  });
}
