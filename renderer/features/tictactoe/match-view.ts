import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Grid3x3, RotateCcw } from 'lucide-static';
import { movingCell, OPPOSITE } from '../../../shared/puzzle/board.ts';
import { SIDE } from '../../../shared/tictactoe/rules.ts';
import { Commands } from '../../state/commands.ts';
import { Preferences } from '../../state/preferences.ts';
import { drawMark, drawWinningLine } from '../../ui/board/noughts-and-crosses.ts';
import { icon } from '../../ui/icon.ts';
import { digitOfKey, directionOfKey } from '../../ui/keys.ts';
import { choiceRow } from '../../ui/setting-rows.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { describeSquare } from './describe.ts';
import { markChip, withWinnerDrawn } from './marks.ts';
import './match-view.css';
import { Matches } from './match.ts';

const CENTRE = 4;
const OPPONENTS = ['human', 'beatable', 'perfect'] as const;

@customElement('match-view')
export class MatchView extends View {
  @uses(Matches) allMatches!: Matches;
  @uses(Preferences) settings!: Preferences;
  @uses(Commands) commands!: Commands;
  /** The board's one tab stop. */
  @state() chosen = CENTRE;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#press(event));
  }

  override render(): TemplateResult {
    const { ticTacToe: words, commands } = text();
    const opponents = OPPONENTS.map((opponent) => [opponent, words.opponents[opponent]] as const);
    const match = this.allMatches.current.get();
    return html`<h1 class="unseen">${commands.ticTacToe}</h1>
      ${this.#tally()}
      <p class="ttt-status">${withWinnerDrawn(match.status(), match.grid.get())}</p>
      ${this.#board()}
      <div class="ttt-controls" data-beside-board>
        ${choiceRow(this.settings, 'opponent', words.opponent, opponents)}
        <button class="quiet" @click=${this.#newGame}>${icon(RotateCcw)} ${commands.newGame}</button>
        <button class="quiet" @click=${() => this.commands.run('puzzle')}>
          ${icon(Grid3x3)} ${commands.puzzle}
        </button>
      </div>`;
  }

  #tally(): TemplateResult {
    const { tally, draws } = text().ticTacToe;
    const counts = this.allMatches.current.get().tally.get();
    return html`<div class="ttt-tally" role="group" aria-label=${tally}>
      ${(['X', 'draw', 'O'] as const).map(
        (result) =>
          html`<p>
            ${result === 'draw' ? html`<span class="muted">${draws}</span>` : markChip(result)}
            <b>${formats().number(counts[result])}</b>
          </p>`,
      )}
    </div>`;
  }

  #board(): TemplateResult {
    const { board, instructions } = text().ticTacToeSpeech;
    const grid = this.allMatches.current.get().grid.get();
    return html`<div
      class="ttt-frame ${this.allMatches.current.get().isComputersTurn.get() ? 'waiting' : ''}"
    >
      <div class="ttt-grid" role="application" aria-label=${board} aria-description=${instructions}>
        ${grid.map(
          (mark, square) =>
            html`<button
              class="ttt-square"
              data-cell=${square + 1}
              data-mark=${mark ?? nothing}
              ?data-first-focus=${square === this.chosen}
              tabindex=${square === this.chosen ? 0 : -1}
              aria-label=${describeSquare(grid, square)}
              aria-disabled=${mark ? 'true' : nothing}
              @focus=${() => (this.chosen = square)}
              @click=${() => this.allMatches.current.get().play(square)}
            >
              ${drawMark(mark)}
            </button>`,
        )}
        ${drawWinningLine(grid)}
      </div>
    </div>`;
  }

  #press(event: KeyboardEvent): void {
    const digit = Number(digitOfKey(event) ?? 0);
    const direction = event.target instanceof HTMLSelectElement ? undefined : directionOfKey(event, false);
    if (digit > 0) {
      this.#focusSquare(digit - 1);
      if (!event.repeat) this.allMatches.current.get().play(digit - 1);
    } else if (direction) {
      const next = movingCell({ width: SIDE, height: SIDE }, this.chosen, OPPOSITE[direction]);
      this.#focusSquare(next ?? this.chosen);
    } else return;
    event.preventDefault();
  }

  #focusSquare(square: number): void {
    this.querySelector<HTMLElement>(`[data-cell="${square + 1}"]`)?.focus();
  }

  readonly #newGame = (): void => {
    this.commands.run('newGame');
    this.#focusSquare(this.chosen);
  };
}
