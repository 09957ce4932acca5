import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import type { Stars } from '../../shared/coach/method/index.ts';
import { type Player, playerNamed } from '../../shared/players.ts';
import { checkName, type NameFault } from '../../shared/records/name.ts';
import { playerChip } from './avatar.ts';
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
  /** The names of these players are refused. */
  readonly taken?: readonly Player[];
}

type Fault = NameFault | { kind: 'taken'; name: string };

function describe(fault: Fault): string {
  if (fault.kind === 'taken') return text().players.nameTaken(fault.name);
  return fault.kind === 'empty'
    ? text().win.nameEmpty(text().shell.cancel)
    : text().win.nameTooLong(fault.limit);
}

/** A plain text field: the length is checked afterwards, as `maxlength` would cut an input method short. */
export function nameField(
  label: string,
  name: string,
  fault: Fault | undefined,
  onInput: (typed: string) => void,
  isCompact = false,
): TemplateResult {
  return html`<label class="field">
      <span class=${isCompact ? 'unseen' : ''}>${label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder=${isCompact ? label : nothing}
        value=${name}
        aria-invalid=${fault !== undefined}
        aria-describedby="name-fault"
        @input=${({ target }: Event) => onInput((target as HTMLInputElement).value)}
      />
    </label>
    <p id="name-fault" class="fault" role="alert">${fault ? describe(fault) : nothing}</p>`;
}

/** The one fault that shows while a name is typed. */
export function lengthFault(typed: string): NameFault | undefined {
  const checked = checkName(typed);
  return !checked.ok && checked.fault.kind === 'too-long' ? checked.fault : undefined;
}

export function askName(
  dialogs: Dialogs,
  { title, stars, name, label = text().win.name, known = [], taken = [] }: NameQuestion,
): Promise<string | undefined> {
  const fault = signal<Fault | undefined>(undefined);
  const isWin = stars !== undefined;
  return dialogs.ask<string>((answer) => ({
    title,
    body: html`${isWin ? html`<span class="signing">${starRow(stars)}</span>` : nothing}
    ${nameField(label, name, fault.get(), (typed) => fault.set(lengthFault(typed)), isWin)}
    ${known.length > 0 ? html`<div class="known-players row centred">${known.map((player) => playerChip(player, player.name, () => answer(player.name)))}</div>` : nothing}`,
    confirm: isWin ? text().shell.ok : text().win.save,
    cancel: isWin ? null : undefined,
    onConfirm(form) {
      const checked = checkName(form.querySelector('input')!.value);
      const holder = checked.ok && playerNamed(taken, checked.value);
      if (holder) fault.set({ kind: 'taken', name: holder.name });
      else if (checked.ok) answer(checked.value);
      else if (isWin && checked.fault.kind === 'empty') answer(name);
      else fault.set(checked.fault);
    },
  }));
}
