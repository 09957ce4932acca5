import type { Bridge } from '../../../shared/ipc.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import { bestPlace } from '../../../shared/records/ranking.ts';
import type { State } from '../../state/open-state.ts';

/** Opens a table that has scores, if any has, in the order in which the last win's place was announced. */
export async function openScores(
  bridge: Bridge,
  { session, settings, wins, navigation }: State,
): Promise<void> {
  const usual = sizeKey(settings.get().size);
  const scored = await bridge.scoredSizes();
  const wanted = [sizeKey(session.game.get().board), usual];
  const size = wanted.find((each) => scored.includes(each)) ?? scored.at(0) ?? usual;
  const win = wins.latest.get();
  const announced = win?.score.size === size ? bestPlace(win.places) : undefined;
  navigation.open({ page: 'scores', size, order: announced?.order ?? 'moves' });
}
