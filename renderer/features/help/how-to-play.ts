import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GraduationCap, Trophy } from 'lucide-static';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import { Commands } from '../../state/commands.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { icon } from '../../ui/icon.ts';
import { keyboardLayout, keyCap, moveKeyCap } from '../../ui/keys.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { helpTopic } from './help-parts.ts';
import { keyCluster, shortcutTables } from './key-tables.ts';
import { ticTacToeHelp } from './tic-tac-toe.ts';

const SOLVED = solvedBoard({ width: 4, height: 4 });
const SHUFFLED = { width: 3, height: 3, tiles: [4, 1, 2, 7, 0, 5, 8, 6, 3] };
const SLIDE_LEFT: BoardMarks = { hint: { tile: 5, direction: 'L' } };

/** The rules of the game on screen, and then its keys. */
@customElement('how-to-play')
export class HowToPlay extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Preferences) settings!: Preferences;
  @uses(Commands) commands!: Commands;
  readonly #layout = new Task(this, { task: keyboardLayout, args: () => [] });

  override render(): TemplateResult {
    const layout = this.#layout.value ?? new Map<string, string>();
    const letters = (['U', 'L', 'D', 'R'] as const).map((direction) => moveKeyCap(direction, layout));
    if (this.navigation.game.get() === 'ticTacToe') return ticTacToeHelp(letters);
    const { howToPlay: words, controls, commands } = text();
    const { invertArrows, keys } = this.settings.get();
    return html`
      ${helpTopic(smallBoard(SOLVED), words.goalTitle, html`<p>${words.goal}</p>`)}
      ${helpTopic(
        smallBoard(SHUFFLED, {}, SLIDE_LEFT),
        words.slideTitle,
        html`<p>${words.slide}</p>
          <p class="key-clusters row">
            ${keyCluster(['↑', '←', '↓', '→'])}
            <span class="muted">${controls.or}</span> ${keyCluster(letters)}
          </p>
          <p>${invertArrows ? controls.invertedCaption : controls.keysCaption}</p>`,
      )}
      ${helpTopic(
        icon(GraduationCap),
        words.learnTitle,
        html`<p>${words.learnBody}</p>
          <button class="primary" @click=${() => this.commands.run('learn')}>${commands.learn}</button>`,
      )}
      ${helpTopic(icon(Trophy), words.rankedTitle, html`<p>${words.ranked}</p>`)}
      ${shortcutTables(keyCap(keys.deal, layout))}
    `;
  }
}
