import { html, type TemplateResult } from 'lit';
import type { Board } from '../../shared/puzzle/board.ts';
import type { BoardLook } from '../ui/board/board-look.ts';
import { smallBoard } from '../ui/board/small-board.ts';
import { text } from '../ui/text.ts';

/** For someone who has never won: what the board should come to look like, and the way to the lesson. */
export function welcome(goal: Board | undefined, look: BoardLook, learn: () => void): TemplateResult {
  const { howToPlay, play } = text();
  const follow = (event: Event): void => {
    event.preventDefault();
    learn();
  };
  return html`<div class="welcome">
    ${goal && smallBoard(goal, look)}
    <p>
      <b>${howToPlay.goalTitle}</b>
      <span class="muted">${play.newToThis}</span> <a href="#learn" @click=${follow}>${play.learn}</a>
    </p>
  </div>`;
}
