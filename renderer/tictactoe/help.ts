import { html, type TemplateResult } from 'lit';
export function ticTacToeRules(): TemplateResult {
  return html``;
}
export function ticTacToeControls(): TemplateResult {
  return html``;
}
