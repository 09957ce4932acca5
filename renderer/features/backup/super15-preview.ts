import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { type Encoding, ENCODINGS, type Super15Preview } from '../../../shared/records/import-report.ts';
import { playerName } from '../../between-features/avatar.ts';
import { bridge } from '../../state/bridge.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { figureTable } from '../../ui/figures.ts';
import { formats, text } from '../../ui/text.ts';
import { describeImportFault } from './import-fault.ts';
import { importCounts } from './steps.ts';

function found(reading: Super15Preview): TemplateResult {
  if (reading.fault) return html`<p class="fault" role="alert">${describeImportFault(reading.fault)}</p>`;
  const { importing } = text();
  const rows = reading.rows.map((row, index) => [index + 1, playerName(row), formats().number(row.moves)]);
  return html`${figureTable(importing.rows, ['#', importing.name, importing.moves], rows)}
  ${importCounts(reading)}`;
}

async function readIn(encoding: Encoding): Promise<Super15Preview> {
  const read = await bridge.previewImport(encoding);
  if (read.ok && read.value.kind === 'super15') return read.value;
  return { kind: 'super15', rows: [], fresh: 0, known: 0, fault: read.ok ? undefined : read.fault };
}

function encodingSwitch(first: Encoding, choose: (encoding: Encoding) => void): TemplateResult {
  const { encoding: label, encodings } = text().importing;
  const change = ({ target }: Event): void => choose(ENCODINGS[(target as HTMLSelectElement).selectedIndex]);
  return html`<label class="field">
    ${label}
    <select @change=${change}>
      ${ENCODINGS.map((each) => html`<option ?selected=${each === first}>${encodings[each]}</option>`)}
    </select>
  </label>`;
}

/** True when the player imports the rows, in the encoding last shown. */
export async function confirmSuper15(
  dialogs: Dialogs,
  file: string,
  first: Super15Preview,
): Promise<boolean> {
  const reading = signal(first);
  // One after another, so that main holds the reading that is on screen.
  let switched = Promise.resolve();
  const choose = (encoding: Encoding): void => {
    switched = switched.then(async () => reading.set(await readIn(encoding)));
  };
  const isUseful = (): boolean => reading.get().fresh > 0;

  const { importing, shell } = text();
  const confirmed = await dialogs.confirm(() => ({
    title: importing.title,
    look: 'wide',
    body: html`<p>${importing.super15(file)}</p>
      ${first.encoding ? encodingSwitch(first.encoding, choose) : nothing} ${found(reading.get())}`,
    confirm: isUseful() ? importing.confirm : shell.close,
    cancel: isUseful() ? shell.cancel : null,
  }));
  await switched;
  return confirmed && isUseful();
}
