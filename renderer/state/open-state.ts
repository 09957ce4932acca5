import type { Bridge, Household } from '../../shared/ipc.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Analysis } from './analysis.ts';
import { autosave } from './autosave.ts';
import { Dealer } from './dealer.ts';
import { gameToShow } from './deals.ts';
import { Navigation } from './navigation.ts';
import { Players } from './players.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';
import type { SolverClient } from './solver/client.ts';
import { UnfinishedGames } from './unfinished.ts';
import { Wins } from './wins.ts';

export interface State {
  readonly settings: Preferences;
  readonly navigation: Navigation;
  readonly session: Session;
  readonly unfinished: UnfinishedGames;
  readonly players: Players;
  readonly dealer: Dealer;
  readonly analysis: Analysis;
  readonly wins: Wins;
  /** Saves the game on screen at once. */
  readonly save: () => void;
}

/** The parts that hold a game and its players together. They need no window. */
export async function openState(
  bridge: Bridge,
  household: Household,
  dialogs: Dialogs,
  solver: SolverClient,
): Promise<State> {
  const first = await gameToShow(household);
  const settings = new Preferences(bridge, household);
  const navigation = new Navigation(dialogs);
  const session = new Session(first, navigation.coversPuzzle, () => performance.now());
  const unfinished = new UnfinishedGames(bridge, session, household);
  const dealer = new Dealer(session, unfinished, settings, navigation, dialogs);
  const players = new Players(bridge, household, settings, session, unfinished, dealer, dialogs);
  const analysis = new Analysis(bridge, solver);
  const wins = new Wins(bridge, session, analysis, players);
  return {
    settings,
    navigation,
    session,
    unfinished,
    players,
    dealer,
    analysis,
    wins,
    save: autosave(bridge, session, players),
  };
}
