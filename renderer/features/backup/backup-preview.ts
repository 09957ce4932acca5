import { html, nothing, type TemplateResult } from 'lit';
import type { BackupPreview, GameOffer, Join, Offer, Taken } from '../../../shared/records/import-report.ts';
import { aboutPlayer, nameOf } from '../../between-features/avatar.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { describeUnfinished } from '../../ui/game-words.ts';
import { formats, text } from '../../ui/text.ts';
import { importCounts } from './steps.ts';

interface Choice {
  readonly name: keyof Taken | 'joins';
  readonly value?: string;
  readonly label: string | TemplateResult;
  readonly note?: string | false;
  readonly isTicked: boolean;
}

function choice({ name, value = 'on', label, note, isTicked }: Choice): TemplateResult {
  return html`<label>
    <input type="checkbox" name=${name} value=${value} ?checked=${isTicked} />
    <span>${label} ${note ? html`<span class="muted">${note}</span>` : nothing}</span>
  </label>`;
}

function joinChoice({ player, here, isCertain }: Join): TemplateResult {
  const { importing } = text();
  const label = aboutPlayer(importing.joins, here);
  if (isCertain) return html`<p class="muted">${label}</p>`;
  return choice({ name: 'joins', value: player, label, note: importing.keepApart, isTicked: true });
}

function gameChoice({ id, game, replaces, meets }: GameOffer): TemplateResult {
  const { importing } = text();
  const warnings = [
    replaces && importing.endsCurrentGame(describeUnfinished(replaces)),
    meets && importing.endsOtherOffer(describeUnfinished(meets)),
  ];
  const note = warnings.filter(Boolean).join(' ');
  const label = importing.takeGame(describeUnfinished(game));
  return choice({ name: 'games', value: id, label, note, isTicked: note === '' });
}

/** What would replace something is left unticked, and says so. */
function offerChoices({ player: value, settings, games }: Offer): unknown[] {
  const { importing } = text();
  return [
    ...games.map(gameChoice),
    settings &&
      choice({
        name: 'settings',
        value,
        label: importing.takeSettings,
        note: settings.replaces && importing.replacesSettings,
        isTicked: !settings.replaces,
      }),
  ];
}

function group(title: string, choices: unknown[]): unknown {
  if (!choices.some(Boolean)) return nothing;
  return html`<fieldset class="backup-offer stack">
    <legend><bdi>${title}</bdi></legend>
    ${choices.filter(Boolean)}
  </fieldset>`;
}

function playerGroups({ joins, offers }: BackupPreview): unknown[] {
  const names = new Set([...joins, ...offers].map(({ player }) => player));
  return [...names].map((name) =>
    group(nameOf({ name }), [
      ...joins.filter(({ player }) => player === name).map(joinChoice),
      ...offers.filter(({ player }) => player === name).flatMap(offerChoices),
    ]),
  );
}

/** Someone who imports a file with no new results most likely wants back what they have removed. */
function computerChoices({ computer, removedHere, fresh }: BackupPreview): unknown[] {
  const { importing } = text();
  const { hasSettings, turn, isNew } = computer;
  const removed = Object.entries(removedHere).map(([kind, amount]) =>
    importing.removedKinds[kind as keyof typeof removedHere](amount),
  );
  return [
    removed.length > 0 &&
      choice({
        name: 'bringBack',
        label: importing.bringBack,
        note: removed.join(', '),
        isTicked: fresh === 0,
      }),
    hasSettings && choice({ name: 'computer', label: importing.takeComputer, isTicked: isNew }),
    turn !== undefined &&
      choice({ name: 'turn', label: aboutPlayer(importing.takeTurn, { name: turn }), isTicked: isNew }),
  ];
}

function takenIn(form: HTMLFormElement, joins: readonly Join[]): Taken {
  const ticked = new FormData(form);
  const unsure = joins.filter(({ isCertain }) => !isCertain).map(({ player }) => player);
  return {
    settings: ticked.getAll('settings') as string[],
    games: ticked.getAll('games') as string[],
    apart: unsure.filter((player) => !ticked.getAll('joins').includes(player)),
    computer: ticked.has('computer'),
    turn: ticked.has('turn'),
    bringBack: ticked.has('bringBack'),
  };
}

/** Resolves with the offers that are taken, or undefined when there is to be no import. */
export function confirmBackup(
  dialogs: Dialogs,
  file: string,
  preview: BackupPreview,
): Promise<Taken | undefined> {
  const { exportedAt, fresh, players, photos, rejected, missing, damagedParts, offers, hasProgress } =
    preview;
  const choices = computerChoices(preview);
  const useful = fresh + players + photos + offers.length > 0 || hasProgress || choices.some(Boolean);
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
      ${damagedParts > 0 ? html`<p class="fault">${importing.damagedParts(damagedParts)}</p>` : nothing}
      <p class="muted">${fresh > 0 || hasProgress ? importing.onlyAdds : importing.nothingNew}</p>
      ${useful ? [group(importing.thisComputer, choices), playerGroups(preview)] : nothing}`,
    confirm: useful ? importing.confirm : shell.close,
    cancel: useful ? shell.cancel : null,
    focusConfirm: true,
    onConfirm: (form) => answer(useful ? takenIn(form, preview.joins) : undefined),
  }));
}
