import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../shared/players.ts';
import { checkName, type NameFault } from '../../shared/records/name.ts';
import { playerChip } from './avatar.ts';
import { dialogForm } from '../ui/dialog-form.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';

export interface NameQuestion {
  readonly title: string;
  readonly intro?: TemplateResult;
  readonly name: string;
  readonly cancel?: string;
  readonly label?: string;
  /** Offered beside the field, each to be chosen with one click. */
  readonly known?: readonly Player[];
}

function describe(fault: NameFault, cancel: string): string {
  return fault.kind === 'empty' ? text().win.nameEmpty(cancel) : text().win.nameTooLong(fault.limit);
}

/** A plain text field: the length is checked afterwards, as `maxlength` would cut an input method short. */
export function askName(
  dialogs: Dialogs,
  { title, intro, name, cancel = text().shell.cancel, label = text().win.name, known = [] }: NameQuestion,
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
      body: html`${intro ?? nothing}
        <label class="field">
          ${label}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            value=${name}
            aria-invalid=${shown !== undefined}
            aria-describedby="name-fault"
            @input=${recheck}
          />
        </label>
        ${known.length > 0 ? html`<div class="known-players">${known.map((player) => playerChip(player, player.name, () => answer(player.name)))}</div>` : nothing}
        <p id="name-fault" class="fault" role="alert">${shown ? describe(shown, cancel) : nothing}</p>`,
      confirm: text().win.save,
      cancel,
      onConfirm(form) {
        const checked = typed(form);
        if (checked.ok) answer(checked.value);
        else fault.set(checked.fault);
      },
    });
  });
}
