import { html, nothing, type TemplateResult } from 'lit';
import { formatSize } from '../../../shared/i18n/format.ts';
import { sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { BackupPreview, Offer, Taken } from '../../../shared/records/import-report.ts';
import { nameOf } from '../../between-features/avatar.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { formats, text } from '../../ui/text.ts';
import { importCounts } from './steps.ts';

/** What would replace something is left unticked, and says so. */
function offerChoices(offer: Offer): TemplateResult {
  const { importing } = text();
  const { settings, game } = offer;
  const option = (part: keyof Taken, label: string, warning: string | false): TemplateResult =>
    html`<label>
      <input type="checkbox" name=${part} value=${offer.player} ?checked=${!warning} />
      <span>${label} ${warning ? html`<span class="muted">${warning}</span>` : nothing}</span>
    </label>`;
  return html`<fieldset class="backup-offer stack">
    <legend><bdi>${nameOf(offer)}</bdi></legend>
    ${game && option('game', importing.takeGame(formatSize(sizeOfKey(game.size)), game.moves), game.replaces && importing.endsCurrentGame)}
    ${settings && option('settings', importing.takeSettings, settings.replaces && importing.replacesSettings)}
  </fieldset>`;
}

/** Resolves with the offers that are taken, or undefined when there is to be no import. */
export function confirmBackup(
  dialogs: Dialogs,
  file: string,
  preview: BackupPreview,
): Promise<Taken | undefined> {
  const { exportedAt, fresh, players, photos, rejected, missing, offers } = preview;
  const useful = fresh + players + photos + offers.length > 0 || preview.hasProgress;
  const { importing, shell } = text();
  return dialogs.ask<Taken | undefined>((answer) => ({
    title: importing.title,
    look: 'wide',
    body: html`<p>
        ${exportedAt === null ? importing.backup(file) : importing.datedBackup(file, formats().dateTime(exportedAt))}
      </p>
      ${importCounts(preview)}
      ${players + photos > 0 ? html`<p>${importing.household(players, photos)}</p>` : nothing}
      ${rejected ? html`<p class="fault">${importing.rejected(rejected.count, rejected.firstLine)}</p>` : nothing}
      ${missing > 0 ? html`<p class="fault">${importing.missing(missing)}</p>` : nothing}
      <p class="muted">${fresh > 0 ? importing.onlyAdds : importing.nothingNew}</p>
      ${offers.map(offerChoices)}`,
    confirm: useful ? importing.confirm : shell.close,
    cancel: useful ? shell.cancel : null,
    focusConfirm: true,
    onConfirm(form) {
      const ticked = (part: keyof Taken): string[] => new FormData(form).getAll(part) as string[];
      answer(useful ? { settings: ticked('settings'), game: ticked('game') } : undefined);
    },
  }));
}
