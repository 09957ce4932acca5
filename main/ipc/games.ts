import * as v from 'valibot';
import { WINS_OF_A_LEARNER } from '../../shared/coach/offers/index.ts';
import type { GameRequests } from '../../shared/ipc.ts';
import { daySchema, gameRecordSchema, idSchema, sizeKeySchema } from '../../shared/records/schemas.ts';
import { savedGameSchema } from '../../shared/saved-game.ts';
import { shortestSchema, type Score } from '../../shared/records/score.ts';
import { disciplineSchema, solveSchema } from '../../shared/speed/solves.ts';
import { Profile } from '../storage/profile.ts';
import { forPlayer, type Handlers, nothing } from './handlers.ts';

const ofRecord = forPlayer({ record: gameRecordSchema });

/** `onWin` hears of each win that is worth a notification. */
export function gameHandlers(profile: Profile, onWin: (score: Score) => void): Handlers<GameRequests> {
  const { records, players, database } = profile;
  return {
    saveGame: {
      takes: forPlayer({ game: savedGameSchema }),
      answer: ({ player, game }) => records.saveGame(player, game),
    },
    leaveGame: { takes: ofRecord, answer: ({ player, record }) => records.leave(player, record) },
    forfeitGame: { takes: ofRecord, answer: ({ player, record }) => records.forfeit(player, record) },
    finishGame: {
      takes: forPlayer({ record: gameRecordSchema, isQuiet: v.optional(v.boolean()) }),
      answer({ player, record, isQuiet }) {
        const finished = records.finish(player, record);
        profile.removals.sweep();
        if (finished && !isQuiet) onWin(finished.score);
        return finished;
      },
    },
    setShortest: {
      takes: v.object({ id: idSchema, par: shortestSchema }),
      answer: ({ id, par }) => records.setShortest(id, par),
    },
    triedDaily: {
      takes: v.object({ day: daySchema, size: sizeKeySchema }),
      answer: (puzzle) =>
        database.read(({ progress }) => progress.hasTried({ ...puzzle, player: players.playing })),
    },
    dailyWins: {
      takes: nothing,
      answer: () => database.read(({ games }) => games.dailyWins(players.playing)),
    },
    dailyTable: { takes: daySchema, answer: (day) => database.read(({ games }) => games.dailyTable(day)) },
    saveSolve: {
      takes: forPlayer({ solve: solveSchema }),
      answer: ({ player, solve }) => records.saveFor(player, ({ solves }, id) => solves.put(id, solve)),
    },
    solves: {
      takes: disciplineSchema,
      answer: (discipline) => database.read(({ solves }) => solves.of(players.playing, discipline)),
    },
    unaidedWins: {
      takes: sizeKeySchema,
      answer: (size) =>
        database.read(({ games }) => games.unaidedWins(players.playing, size, WINS_OF_A_LEARNER)),
    },
    albumStars: {
      takes: nothing,
      answer: () => database.read(({ games }) => games.albumStars(players.playing)),
    },
  };
}
