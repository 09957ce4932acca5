import * as v from 'valibot';
import { idSchema, nameSchema, parseObject, sizeKeySchema, valid } from '../../../shared/records/schemas.ts';
import { shortestSchema } from '../../../shared/records/score.ts';
import { GameTable } from '../tables/game-table.ts';

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('rename'), id: idSchema, name: nameSchema }),
  v.object({ type: v.literal('par'), id: idSchema, par: shortestSchema }),
  v.object({ type: v.literal('remove'), id: idSchema }),
  v.object({ type: v.literal('clear'), size: sizeKeySchema }),
]);

/** Version 1 only appended to its history, so some of its lines change earlier ones. Tells whether this line does. */
export function applyChange(line: string, games: GameTable): boolean {
  const change = valid(changeSchema, parseObject(line));
  if (change?.type === 'rename') games.rename(change.id, change.name);
  if (change?.type === 'par') games.setShortest(change.id, change.par);
  if (change?.type === 'remove') games.setRemoved([change.id], true);
  if (change?.type === 'clear') games.setRemoved(games.competing(change.size), true);
  return change !== undefined;
}
