import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import type { Stars } from '../../shared/coach/stars.ts';
import type { Player } from '../../shared/players.ts';
import { checkName, type NameFault } from '../../shared/records/name.ts';
import { playerChip } from './avatar.ts';
import { dialogForm } from '../ui/dialog-form.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { starRow } from '../ui/stars.ts';
import { text } from '../ui/text.ts';

export interface NameQuestion {
  readonly title: string;
  readonly name: string;
  readonly label?: string;
  /** Set for a win: one OK under the stars, with which an empty field leaves the score as it is. */
  readonly stars?: Stars;
  /** Offered beside the field, each to be chosen with one click. */
  readonly known?: readonly Player[];
}

function describe(fault: NameFault): string {
  return fault.kind === 'empty'
    ? text().win.nameEmpty(text().shell.cancel)
    : text().win.nameTooLong(fault.limit);
}

/** A plain text field: the length is checked afterwards, as `maxlength` would cut an input method short. */
export function askName(
  dialogs: Dialogs,
  { title, stars, name, label = text().win.name, known = [] }: NameQuestion,
): Promise<string | undefined> {
  const fault = signal<NameFault | undefined>(undefined);
  const typed = (form: HTMLFormElement): ReturnType<typeof checkName> =>
    checkName(form.querySelector('input')!.value);
  const recheck = ({ target }: Event): void => {
    const checked = typed((target as HTMLInputElement).form!);
    fault.set(!checked.ok && checked.fault.kind === 'too-long' ? checked.fault : undefined);
  };

  return dialogs.ask<string>((answer) => {
    const shown = fault.get();
    return dialogForm({
      title,
      body: html`${stars === undefined ? nothing : html`<span class="signing">${starRow(stars)}</span>`}
        <label class="field">
          <span class=${stars === undefined ? '' : 'unseen'}>${label}</span>
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            placeholder=${stars === undefined ? nothing : label}
            value=${name}
            aria-invalid=${shown !== undefined}
            aria-describedby="name-fault"
            @input=${recheck}
          />
        </label>
        ${known.length > 0 ? html`<div class="known-players">${known.map((player) => playerChip(player, player.name, () => answer(player.name)))}</div>` : nothing}
        <p id="name-fault" class="fault" role="alert">${shown ? describe(shown) : nothing}</p>`,
      confirm: stars === undefined ? text().win.save : text().shell.ok,
      cancel: stars === undefined ? undefined : null,
      onConfirm(form) {
        const checked = typed(form);
        if (checked.ok) answer(checked.value);
        else if (stars !== undefined && checked.fault.kind === 'empty') answer(name);
        else fault.set(checked.fault);
      },
    });
  });
}
