import * as v from 'valibot';
import type { PlayerRequests } from '../../shared/ipc.ts';
import { AVATARS } from '../../shared/players.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import { idSchema, nameSchema, progressSchema } from '../../shared/records/schemas.ts';
import { Profile } from '../storage/profile.ts';
import { type Handlers, nothing } from './serve.ts';

/** As `checkName` leaves it. Empty is the first player's, before they give one. */
const playerName = v.pipe(
  nameSchema,
  v.check((name) => nameOrNone(name) === name),
);

export function playerHandlers(profile: Profile, onSwitch: () => void): Handlers<PlayerRequests> {
  const { players, records, database } = profile;
  return {
    household: { takes: nothing, answer: () => profile.ready().then(() => players.household()) },
    switchPlayer: {
      takes: v.object({ name: playerName, copiesSettings: v.boolean() }),
      answer({ name, copiesSettings }) {
        players.switchTo(name, copiesSettings);
        onSwitch();
      },
    },
    renamePlayer: {
      takes: v.object({ from: nameSchema, to: playerName }),
      answer: ({ from, to }) => players.rename(from, to),
    },
    setAvatar: {
      takes: v.object({ name: nameSchema, avatar: v.picklist(AVATARS) }),
      answer: (player) => database.write((games) => games.players.setAvatar(player)),
    },
    advance: {
      takes: progressSchema,
      answer(progress) {
        const { player } = profile.settings;
        database.write((games) => games.players.advance(player, progress));
      },
    },
    countGames: {
      takes: nameSchema,
      answer: (name) => database.read((games) => games.players.countGames(name)),
    },
    removePlayer: { takes: nameSchema, answer: (name) => players.remove(name) },
    giveGame: {
      takes: v.object({ id: idSchema, name: playerName }),
      answer: ({ id, name }) => records.give(id, name),
    },
  };
}
