import { html } from 'lit';
import type { Hint } from '../../../shared/coach/hint.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import { keyToPress, remainingMoves, withAdvice } from './advice.ts';
import { Help } from './help.ts';

function point(help: Help, { tile, move, moves, shortest }: Hint): void {
  const { app } = help;
  const what = (): string => text().coach.slide(tile, move);
  const howFar = (): string => remainingMoves(moves.length, shortest);
  app.stage.marks.set({ hint: { tile, direction: move } });
  help.show(
    () =>
      html`<p class="coach-lead">${what()}</p>
        <p class="muted">${howFar()}</p>`,
  );
  help.answerHint = () => app.announcer.say(`${what()} ${keyToPress(app, move)} ${howFar()}`);
  help.answerHint();
}

/** Marks the tile to move, until the board changes or goes out of sight. */
export async function showHint(app: App): Promise<void> {
  if (Help.current && Help.current.kind !== 'solve') return Help.current.answerHint?.();

  const help = new Help(app, 'hint');
  help.endWhenCovered();
  help.onEnd(
    app.session.listen(({ kind }) => {
      if (kind === 'moved') help.end();
    }),
  );
  await withAdvice(help, (hint) => point(help, hint));
}
