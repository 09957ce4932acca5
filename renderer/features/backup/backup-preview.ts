import { html, nothing, type TemplateResult } from 'lit';
import { formatSize } from '../../../shared/i18n/format.ts';
import { replay } from '../../../shared/puzzle/game-record.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import type { BackupPreview } from '../../../shared/records/import-report.ts';
import type { Settings } from '../../../shared/settings.ts';
import { Session } from '../../state/session.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { formats, text } from '../../ui/text.ts';
import { importCounts } from './steps.ts';

/** What a backup holds besides its results. */
export interface Extras {
  readonly settings?: Partial<Settings>;
  readonly unfinished?: { readonly game: Game; readonly clockMs: number };
}

/** Only what would change something. An earlier state of the live game would be a way to take moves back. */
function worthOffering(mine: Settings, session: Session, { settings, game: saved }: BackupPreview): Extras {
  const differs = JSON.stringify({ ...mine, ...settings }) !== JSON.stringify(mine);
  const game = saved && saved.record.id !== session.game.get().id ? replay(saved.record) : undefined;
  return {
    settings: differs ? settings : undefined,
    unfinished: saved && game && { game, clockMs: saved.clockMs },
  };
}

function option(name: keyof Extras, label: string, checked: boolean, warning?: string): TemplateResult {
  return html`<label class="backup-choice">
    <input type="checkbox" name=${name} ?checked=${checked} />
    <span>${label} ${warning ? html`<span class="muted">${warning}</span>` : nothing}</span>
  </label>`;
}

/** Resolves with the extras that the player takes, or undefined when there is to be no import. */
export function confirmBackup(
  dialogs: Dialogs,
  mine: Settings,
  session: Session,
  file: string,
  preview: BackupPreview,
): Promise<Extras | undefined> {
  const { exportedAt, fresh, players, photos, rejected, missing } = preview;
  const { settings, unfinished } = worthOffering(mine, session, preview);
  const playing = session.isUnderWay.get();
  const useful =
    fresh + players + photos > 0 || preview.hasProgress || settings !== undefined || unfinished !== undefined;
  return dialogs.ask<Extras | undefined>(
    (answer) => {
      const { importing, shell } = text();
      const gameOption = (game: Game): TemplateResult =>
        option(
          'unfinished',
          importing.takeGame(formatSize(game.board), game.moves),
          !playing,
          playing ? importing.endsCurrentGame : undefined,
        );
      return dialogForm({
        title: importing.title,
        body: html`<p>
            ${exportedAt === null ? importing.backup(file) : importing.datedBackup(file, formats().dateTime(exportedAt))}
          </p>
          ${importCounts(preview)}
          ${players + photos > 0 ? html`<p>${importing.household(players, photos)}</p>` : nothing}
          ${rejected ? html`<p class="fault">${importing.rejected(rejected.count, rejected.firstLine)}</p>` : nothing}
          ${missing > 0 ? html`<p class="fault">${importing.missing(missing)}</p>` : nothing}
          <p class="muted">${fresh > 0 ? importing.onlyAdds : importing.nothingNew}</p>
          ${unfinished ? gameOption(unfinished.game) : nothing}
          ${settings ? option('settings', importing.takeSettings, preview.isProfileEmpty) : nothing}`,
        confirm: useful ? importing.confirm : shell.close,
        cancel: useful ? shell.cancel : null,
        focusConfirm: true,
        onConfirm(form) {
          const ticked = new FormData(form);
          const extras = {
            settings: ticked.has('settings') ? settings : undefined,
            unfinished: ticked.has('unfinished') ? unfinished : undefined,
          };
          answer(useful ? extras : undefined);
        },
      });
    },
    { wide: true },
  );
}
