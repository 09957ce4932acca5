import type { Bridge } from '../../../shared/ipc.ts';
import type { KindNamed } from '../../../shared/kinds.ts';
import { type Order, ORDERS } from '../../../shared/records/score.ts';
import { askName } from '../../between-features/name-dialog.ts';
import { Players } from '../../state/players.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';

type SpeedSession = Pick<KindNamed<'speed'>, 'size' | 'sessionBegan'>;

interface TopSolve {
  readonly id: string;
  readonly order: Order;
  readonly place: number;
}

/** Gives those of the current player's solves in that session that are in a top 10. */
async function topSolvesOf(bridge: Bridge, { size, sessionBegan }: SpeedSession): Promise<TopSolve[]> {
  const solves = await bridge.solves({ event: 'single', size });
  const ids = new Set(solves.filter(({ session }) => session === sessionBegan).map(({ id }) => id));
  const tables = await Promise.all(ORDERS.map((order) => bridge.topScores({ size, order })));
  return tables.flatMap((table, index) =>
    table.flatMap(({ id }, row) => (ids.has(id) ? [{ id, order: ORDERS[index], place: row + 1 }] : [])),
  );
}

/** A speed session is never interrupted, so a player without a name is asked for one when they leave it. */
export function signTopSolves(bridge: Bridge, session: Session, players: Players, dialogs: Dialogs): void {
  /** These sessions, by their size, may hold scores of the unnamed player that have not been asked about. */
  const unasked = new Map<string, SpeedSession>();
  const isUnnamed = (): boolean => players.current.get().name === '';

  function noteSession(): void {
    const kind = session.kind.get();
    if (kind.name === 'speed' && kind.event === 'single' && isUnnamed()) unasked.set(kind.size, kind);
  }

  async function ask(sessions: readonly SpeedSession[]): Promise<void> {
    const top = (await Promise.all(sessions.map((each) => topSolvesOf(bridge, each)))).flat();
    const best = top.toSorted((a, b) => a.place - b.place).at(0);
    await dialogs.whenFree();
    if (!best || !isUnnamed()) return;
    const { win, players: words } = text();
    const title = win.topTen[best.order](best.place);
    const name = await askName(dialogs, { title, label: words.nameForSolves, name: '' });
    if (name === undefined) return;
    for (const id of new Set(top.map((solve) => solve.id))) await players.sign(id, name);
  }

  // The app may have been closed in the middle of a session.
  noteSession();
  session.listen(({ kind }) => {
    if (kind === 'won') noteSession();
  });
  effect(() => {
    if (session.kind.get().name === 'speed' || !isUnnamed() || unasked.size === 0) return;
    const sessions = [...unasked.values()];
    unasked.clear();
    void ask(sessions);
  });
}
