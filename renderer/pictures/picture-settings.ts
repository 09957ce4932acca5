import type { App } from '../app.ts';
import { html, type TemplateResult } from 'lit';
export function pictureSettings(_app: App): TemplateResult {
  return html``;
}
