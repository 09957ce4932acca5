import { computed, signal } from '@lit-labs/signals';
import { expect, test } from 'vitest';
import { startGame } from '../../../shared/puzzle/game.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { Session } from '../../state/session.ts';
import { Lesson } from './lesson.ts';

test('a lesson for one step leads out of the trapped corner, and then hands the board back', () => {
  const start = parseBoard('1 2 3 9/13 15 4 6/8 0 14 5/11 10 7 12');
  const game = startGame({ id: 'stuck', origin: 'random', start });
  const session = new Session(
    { game, kind: { name: 'given', by: 'text' } },
    computed(() => false),
    () => 0,
  );
  const lesson = new Lesson(session, signal(DEFAULT_SETTINGS), { say() {}, sayWhenQuiet() {} });

  lesson.guideStep();
  while (lesson.standing.get()) session.slide(lesson.marks.get().hint.direction);
  const { board, helped, won } = session.game.get();
  expect([board.tiles.slice(0, 4), helped, won, lesson.staysOn.get()]).toEqual([
    [1, 2, 3, 4],
    true,
    false,
    false,
  ]);
});
