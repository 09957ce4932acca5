import * as v from 'valibot';
import { caseTrySchema } from '../../shared/coach/trainer/index.ts';
import type { PlayerRequests } from '../../shared/ipc.ts';
import { AVATARS } from '../../shared/players.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import { OUT_OF_REACH } from '../../shared/records/notice.ts';
import { idSchema, nameSchema, progressSchema } from '../../shared/records/schemas.ts';
import { settingsSchema } from '../../shared/settings.ts';
import { Profile } from '../storage/profile.ts';
import { forPlayer, type Handlers, nothing } from './handlers.ts';

/** The name must be as `checkName` leaves it. */
const playerName = v.pipe(
  nameSchema,
  v.check((name) => name !== '' && nameOrNone(name) === name),
);
const namedGame = v.object({ id: idSchema, name: playerName });
const settingsPatch = v.pipe(
  v.partial(settingsSchema),
  v.check((patch) => Object.values<unknown>(patch).every((value) => value !== undefined)),
);

export function playerHandlers(
  profile: Profile,
  onProgress: (share: number) => void,
): Handlers<PlayerRequests> {
  const { players, records } = profile;
  return {
    household: {
      takes: nothing,
      async answer() {
        if (await profile.ready(onProgress)) throw new Error(OUT_OF_REACH);
        profile.removals.sweep();
        return players.household();
      },
    },
    switchPlayer: { takes: idSchema, answer: (id) => players.switchTo(id) },
    addPlayer: { takes: playerName, answer: (name) => players.add(name) },
    renamePlayer: {
      takes: v.object({ id: idSchema, name: playerName }),
      answer: ({ id, name }) => players.rename(id, name),
    },
    mergePlayers: {
      takes: v.object({ from: idSchema, into: idSchema }),
      answer: ({ from, into }) => players.merge(from, into),
    },
    undoMerge: { takes: nothing, answer: () => players.undoMerge() },
    setAvatar: {
      takes: v.object({ id: idSchema, avatar: v.picklist(AVATARS) }),
      answer: ({ id, avatar }) => players.setAvatar(id, avatar),
    },
    giveGame: { takes: namedGame, answer: ({ id, name }) => players.give(id, name) },
    signGame: {
      takes: namedGame,
      answer({ id, name }) {
        const household = players.sign(id, name);
        return household && { household, finish: records.standingOf(id) };
      },
    },
    wouldBePractice: { takes: namedGame, answer: ({ id, name }) => players.wouldBePractice(id, name) },
    gameCount: { takes: idSchema, answer: (id) => players.gameCount(id) },
    gamesThatMeet: {
      takes: v.object({ from: idSchema, into: idSchema }),
      answer: ({ from, into }) => players.gamesThatMeet(from, into),
    },
    saveSettings: {
      takes: forPlayer({ patch: settingsPatch }),
      answer: ({ player, patch }) => players.changeSettings(player, patch),
    },
    advance: {
      takes: forPlayer({ progress: progressSchema }),
      answer: ({ player, progress }) =>
        records.saveFor(player, (tables, id) => tables.progress.advance(id, progress)),
    },
    caseTries: { takes: idSchema, answer: (id) => profile.database.read(({ training }) => training.of(id)) },
    addCaseTry: {
      takes: forPlayer({ attempt: caseTrySchema }),
      answer: ({ player, attempt }) =>
        records.saveFor(player, ({ training }, id) => training.add(id, attempt)),
    },
  };
}
