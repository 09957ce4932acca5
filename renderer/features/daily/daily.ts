import { html, nothing } from 'lit';
import { dailyBoard } from '../../../shared/puzzle/daily.ts';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { playBoard } from '../../state/dealer.ts';
import { atNextGame } from '../../screens/next-game.ts';
import { text } from '../../ui/text.ts';
import '../open-board/notes.css';

function localDay(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Says under the board whether this attempt at a daily puzzle is ranked, until another game starts. */
export function explainDaily({ session, stage }: App): void {
  const { day, origin } = session.game.get();
  if (!day) return;
  stage.note.show('daily', () => {
    const { ranked, practice } = text().dailyPuzzle;
    const { helped, moves } = session.game.get();
    // The coach needs the room, and a ranked game needs no reminder once it has begun.
    const isQuiet = helped || (origin === 'daily' && moves > 0);
    return html`${isQuiet ? nothing : html`<p class="game-note">${origin === 'daily' ? ranked : practice}</p>`}`;
  });
  atNextGame(session, () => stage.note.hide('daily'));
}

export async function playDaily(app: App): Promise<void> {
  const { shell, session } = app;
  const day = localDay();
  const tried = await bridge.triedDaily(day);
  if (shell.isModal.get()) return;

  const game = session.game.get();
  if (game.day === day && !game.won) {
    shell.showPuzzle();
    session.paused.set(false);
    return;
  }
  const origin = tried || game.day === day ? 'repeat' : 'daily';
  await playBoard(app, { origin, start: dailyBoard(day), day });
}
