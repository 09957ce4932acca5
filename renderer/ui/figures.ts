import { html, type TemplateResult } from 'lit';

/** One entry of a `<dl>`. */
export function figure(name: string, value: unknown, look = ''): TemplateResult {
  return html`<div class=${look}>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;
}

/** Each row is a name, and then its figures. */
export function figureTable(
  label: string,
  headings: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  const row = ([name, ...figures]: readonly unknown[]): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${figures.map((each) => html`<td>${each}</td>`)}
    </tr>`;
  return html`<table class="figure-table" aria-label=${label}>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}
