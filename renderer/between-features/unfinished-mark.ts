import { html, type TemplateResult } from 'lit';
import { Pause } from 'lucide-static';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';
import './unfinished-mark.css';

/** It sits in the corner of a card that holds an unfinished game. */
export function unfinishedMark(): TemplateResult {
  const { badge } = text().unfinished;
  return html`<span class="unfinished-mark" role="img" aria-label=${badge} title=${badge}
    >${icon(Pause)}</span
  >`;
}
