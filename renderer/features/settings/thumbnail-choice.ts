import { html, type TemplateResult } from 'lit';
import './thumbnail-choice.css';

interface ThumbnailChoice {
  readonly group: string;
  readonly name: string;
  /** Carries the class `thumbnail`. */
  readonly thumbnail: TemplateResult;
  readonly checked: boolean;
  readonly choose: () => void;
}

/** A radio button that shows what it chooses. It belongs in a `.thumbnail-choices`. */
export function thumbnailChoice({
  group,
  name,
  thumbnail,
  checked,
  choose,
}: ThumbnailChoice): TemplateResult {
  return html`<label>
    <input type="radio" name=${group} .checked=${checked} @change=${choose} />
    ${thumbnail} ${name}
  </label>`;
}
