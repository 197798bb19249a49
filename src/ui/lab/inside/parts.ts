import { html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../../../corpus/export/csv.ts';
import { MOST_ROWS } from '../../../workers/lab/inside-limits.ts';
import { bar } from '../../shared/feedback.ts';
import { formatValue } from '../../shared/format.ts';
import { csvButton } from '../csv-button.ts';

export interface Column<Row> {
  title: string;
  value(row: Row): Cell;
  /** Draws the value as a bar too, against 1 or against the column's greatest. */
  bar?: 'share' | 'relative';
}

interface TableOptions<Row> {
  isFaint?(row: Row): boolean;
  /** Makes each row's first cell a button. */
  choice?: { chosen: Row | undefined; choose(row: Row): void };
}

/** A card with a table, and the table as a download. */
export function step<Row>(
  heading: string,
  note: string,
  columns: Column<Row>[],
  rows: Row[],
  { isFaint, choice }: TableOptions<Row> = {},
): TemplateResult {
  const shown = rows.slice(0, MOST_ROWS);
  const isNumeric = columns.map(({ value }) => shown.some((row) => typeof value(row) === 'number'));
  const greatest = columns.map(({ value }) => Math.max(...shown.map((row) => Math.abs(Number(value(row))))));
  const cell = (row: Row, column: Column<Row>, at: number): TemplateResult => {
    const content = column.value(row);
    if (at === 0) {
      return html`<th scope="row">${
        choice
          ? html`<button aria-pressed=${row === choice.chosen} @click=${() => choice.choose(row)}>${content}</button>`
          : content
      }</th>`;
    }
    if (typeof content !== 'number') return html`<td>${content}</td>`;
    const scale = html`<span class="scale ${content < 0 ? 'against' : ''}">${bar(Math.abs(content) / ((column.bar === 'relative' && greatest[at]) || 1))}</span>`;
    return html`<td class="number">${formatValue(content)}${column.bar ? scale : nothing}</td>`;
  };
  const table = (): Cell[][] => [
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ value }) => value(row))),
  ];
  return html`<section class="card" aria-label=${heading}>
    <div class="row apart"><h3>${heading}</h3>${csvButton(heading, table)}</div>
    <p class="small">${note}${rows.length > shown.length ? ` The first ${MOST_ROWS} rows are shown.` : nothing}</p>
    <div class="scroll listing" tabindex="0" role="group" aria-label="Table" ?hidden=${rows.length === 0}><table>
      <thead><tr>${columns.map(({ title }, at) => html`<th scope="col" class=${isNumeric[at] ? 'number' : ''}>${title}</th>`)}</tr></thead>
      <tbody>${shown.map(
        (row) =>
          html`<tr class=${isFaint?.(row) ? 'faint' : ''}>${columns.map((column, at) => cell(row, column, at))}</tr>`,
      )}</tbody>
    </table></div>
  </section>`;
}

export function explanations(answers: Record<string, string>): TemplateResult {
  return html`<div class="explanations">
    ${Object.entries(answers).map(([question, answer]) => html`<section><h3>${question}</h3><p>${answer}</p></section>`)}
  </div>`;
}
