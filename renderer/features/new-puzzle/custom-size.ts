import { signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import { isValidSize, MAX_SIDE, MIN_SIDE, type Size } from '../../../shared/puzzle/board.ts';
import { Dealer } from '../../state/dealer.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { text } from '../../ui/text.ts';

export async function chooseCustomSize(current: Size, dialogs: Dialogs, dealer: Dealer): Promise<void> {
  const refused = signal(false);
  const field = (side: keyof Size): TemplateResult =>
    html`<label class="field">
      ${text().customSize[side]}
      <input
        name=${side}
        type="number"
        min=${MIN_SIDE}
        max=${MAX_SIDE}
        value=${current[side]}
        aria-describedby="size-rule"
      />
    </label>`;

  const size = await dialogs.ask<Size>((answer) => {
    const rule = text().customSize.rule(MIN_SIDE, MAX_SIDE);
    return dialogForm({
      title: text().customSize.title,
      body: html`<div class="size-fields">${field('width')} ${field('height')}</div>
        ${refused.get() ? html`<p id="size-rule" class="fault" role="alert">${rule}</p>` : html`<p id="size-rule" class="muted">${rule}</p>`}`,
      confirm: text().pause.play,
      onConfirm(form) {
        const values = new FormData(form);
        const typed = { width: Number(values.get('width')), height: Number(values.get('height')) };
        if (isValidSize(typed)) return answer(typed);
        refused.set(true);
        form.querySelector<HTMLElement>('input:invalid')?.focus();
      },
    });
  });
  if (size) await dealer.newGame({ size });
}
