import { html } from 'lit';
import type { Settings } from '../../../shared/settings.ts';
import type { App } from '../../app.ts';
import { Match } from './match.ts';
import './match-view.ts';

/** One for each opponent: a change of opponent loses nothing, and no round counts against two. */
let matches: Readonly<Record<Settings['opponent'], Match>> | undefined;

export function showTicTacToe(app: App): void {
  const { shell, session, settings } = app;
  shell.closePages();
  session.pauseIfUnderWay();
  const all = (matches ??= {
    human: new Match(app, 'human'),
    beatable: new Match(app, 'beatable'),
    perfect: new Match(app, 'perfect'),
  });
  const current = (): Match => all[settings.get().opponent];
  shell.secondGame.set({
    draw: () => html`<match-view tabindex="-1" .app=${app} .match=${current()}></match-view>`,
    newGame: () => current().newRound(),
  });
}
