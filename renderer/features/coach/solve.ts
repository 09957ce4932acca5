import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import { commandOfKey, directionOfKey } from '../../ui/keys.ts';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { text } from '../../ui/text.ts';
import { remainingMoves, withAdvice } from './advice.ts';
import { Help } from './help.ts';

/** A solution takes about this long, as far as the two limits on a move allow. */
const WHOLE_MS = 15_000;
const SLOWEST_MOVE_MS = 280;
const FASTEST_MOVE_MS = 35;

function handBack(): void {
  const help = Help.current;
  if (help?.kind !== 'solve') return;
  help.end();
  help.app.announcer.say(text().coach.stopped);
}

// The menu bar is outside the page, and sends it no key or click. Its Solve item stops by `solveGame`.
bridge.on('command', (command) => {
  if (command !== 'solve') handBack();
});

/** A key or a press that was aimed at tiles in motion only stops them. Any other also does its usual work. */
function stopOnInput({ signal: ended }: Help): void {
  const onKey = (event: KeyboardEvent): void => {
    const command = commandOfKey(event);
    // End is still held down from starting it.
    if (event.repeat && command === 'solve') return;
    if (command === 'solve' || command === 'pause' || directionOfKey(event, false)) event.preventDefault();
    handBack();
  };
  const onPress = (event: Event): void => {
    if (event.target instanceof Element && event.target.closest('tile-board')) event.stopPropagation();
    handBack();
  };
  const options = { capture: true, signal: ended };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPress, options);
  // Voice control and screen readers click without a pointer.
  addEventListener('click', onPress, options);
}

/** Plays the solution of the board on screen, until it is won or the player does anything. */
export async function solveGame(app: App): Promise<void> {
  if (Help.current?.kind === 'solve') return handBack();

  const { session, stage } = app;
  const help = new Help(app, 'solve');
  const firstMove = session.game.get().moves;
  const played = signal(0);
  help.endWhenCovered();
  stopOnInput(help);
  // Hovering moves tiles with neither key nor click.
  help.onEnd(
    session.listen(({ kind }) => {
      if (kind === 'moved' && session.game.get().moves !== firstMove + played.get()) handBack();
    }),
  );

  await withAdvice(help, ({ moves, shortest }) => {
    help.show(
      () =>
        html`<div class="coach-work">
          <div>
            <p>${text().coach.solving}</p>
            <p class="muted">${remainingMoves(moves.length - played.get(), shortest)}</p>
          </div>
          <button @click=${handBack}>${text().coach.stop}</button>
        </div>`,
    );
    app.announcer.say(text().coach.solving);
    const playNext = (): void => {
      played.set(played.get() + 1);
      session.slide(moves[played.get() - 1]);
    };
    const timer = setInterval(
      playNext,
      Math.min(SLOWEST_MOVE_MS, Math.max(FASTEST_MOVE_MS, WHOLE_MS / moves.length)),
    );
    stage.coachPlays.set(true);
    help.onEnd(() => {
      clearInterval(timer);
      stage.coachPlays.set(false);
    });
  });
}
