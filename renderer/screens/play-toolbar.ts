import { type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  ChartLine,
  CirclePlay,
  House,
  Lightbulb,
  Pause,
  RotateCcw,
  Share2,
  Shuffle,
  Undo2,
} from 'lucide-static';
import type { CommandId } from '../../shared/commands.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { Commands } from '../state/commands.ts';
import { Navigation } from '../state/navigation.ts';
import { Session } from '../state/session.ts';
import { text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import { type Tool, toolbar } from './toolbar.ts';

/** The five buttons under the board. */
@customElement('play-toolbar')
export class PlayToolbar extends View {
  @uses(Session) session!: Session;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;

  override render(): TemplateResult {
    return toolbar(
      this.session.game.get().won && this.session.isOver.get() ? this.#afterWin() : this.#duringPlay(),
    );
  }

  #tool(command: CommandId, image: string, label = text().commands[command]): Tool {
    return { label, image, use: () => this.commands.run(command) };
  }

  #duringPlay(): Tool[] {
    const game = this.session.game.get();
    const caution = this.session.rules.get().standing !== 'practice' ? text().play.hintWarning : undefined;
    return [
      this.#tool('newGame', Shuffle),
      this.#tool('restart', RotateCcw),
      { ...this.#tool('undo', Undo2), disabled: !game.done || this.session.isOver.get() },
      { ...this.#tool('hint', Lightbulb), caution, disabled: this.session.isOver.get() },
      this.#tool('pause', Pause),
    ];
  }

  #afterWin(): Tool[] {
    const { replay, review, share } = text().play;
    const open = (page: 'replay' | 'review'): void =>
      this.navigation.open({ page, game: toRecord(this.session.game.get()) });
    return [
      this.#tool('newGame', Shuffle),
      { label: replay, image: CirclePlay, use: () => open('replay') },
      { label: review, image: ChartLine, use: () => open('review') },
      this.#tool('share', Share2, share),
      this.#tool('pause', House, text().home.title),
    ];
  }
}
