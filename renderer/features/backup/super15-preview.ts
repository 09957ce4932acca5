import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import {
  GUESSED_ENCODINGS,
  type GuessedEncoding,
  type ImportFault,
  type ImportPreview,
  type Super15Preview,
} from '../../../shared/records/import-report.ts';
import { type Result, success } from '../../../shared/result.ts';
import { bridge } from '../../state/bridge.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { formats, text } from '../../ui/text.ts';
import { describeImportFault } from './import-fault.ts';
import { importCounts } from './steps.ts';

type Reading = Result<ImportPreview, ImportFault>;

function found(reading: Reading): TemplateResult {
  if (!reading.ok) return html`<p class="fault" role="alert">${describeImportFault(reading.fault)}</p>`;
  const { importing } = text();
  const rows = reading.value.kind === 'super15' ? reading.value.rows : [];
  return html`<table class="backup-rows" aria-label=${importing.rows}>
      <thead>
        <tr>
          <th scope="col">${importing.name}</th>
          <th scope="col">${importing.moves}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ name, moves }) =>
            html`<tr>
              <td><bdi>${name}</bdi></td>
              <td>${formats().number(moves)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${importCounts(reading.value)}`;
}

function encodingSwitch(guess: GuessedEncoding, choose: (encoding: GuessedEncoding) => void): TemplateResult {
  const { encoding: label, encodings } = text().importing;
  const change = ({ target }: Event): void =>
    choose(GUESSED_ENCODINGS[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="field">
    ${label}
    <select @change=${change}>
      ${GUESSED_ENCODINGS.map((each) => html`<option ?selected=${each === guess}>${encodings[each]}</option>`)}
    </select>
  </label>`;
}

/** True when the player imports the rows, in the encoding last shown. */
export async function confirmSuper15(
  dialogs: Dialogs,
  file: string,
  first: Super15Preview,
): Promise<boolean> {
  const reading = signal<Reading>(success(first));
  // One after another, so that main holds the reading that is on screen.
  let switched = Promise.resolve();
  const choose = (encoding: GuessedEncoding): void => {
    switched = switched.then(async () => reading.set(await bridge.previewImport(encoding)));
  };
  const isUseful = (): boolean => {
    const now = reading.get();
    return now.ok && now.value.fresh > 0;
  };

  const confirmed = await dialogs.ask<true>(
    (answer) => {
      const { importing, shell: words } = text();
      return dialogForm({
        title: importing.title,
        body: html`<p>${importing.super15(file)}</p>
          ${first.encoding ? encodingSwitch(first.encoding, choose) : nothing} ${found(reading.get())}`,
        confirm: isUseful() ? importing.confirm : words.close,
        cancel: isUseful() ? words.cancel : null,
        focusConfirm: true,
        onConfirm: () => answer(true),
      });
    },
    { wide: true },
  );
  await switched;
  return confirmed === true && isUseful();
}
