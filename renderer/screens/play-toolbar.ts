import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  ArrowRight,
  ChartLine,
  CirclePlay,
  House,
  Images,
  Lightbulb,
  RotateCcw,
  Share2,
  Shuffle,
  Trophy,
  Undo2,
} from 'lucide-static';
import { stepAfter } from '../../shared/album.ts';
import type { CommandId } from '../../shared/commands.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { openSolve } from '../features/speed/open-solve.ts';
import { SolveLog } from '../features/speed/solve-log.ts';
import { Commands } from '../state/commands.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation } from '../state/navigation.ts';
import { ART } from '../state/pictures/sources.ts';
import { Session } from '../state/session.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';
import { thumbnail } from '../ui/thumbnail.ts';
import { uses, View } from '../ui/view.ts';
import { type Tool, toolbar } from './toolbar.ts';

/** The five buttons under the board. */
@customElement('play-toolbar')
export class PlayToolbar extends View {
  @uses(Session) session!: Session;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;
  @uses(Dealer) dealer!: Dealer;
  @uses(SolveLog) solves!: SolveLog;
  @uses(Dialogs) dialogs!: Dialogs;

  override render(): TemplateResult {
    const { session } = this;
    return toolbar([
      ...(session.game.get().won && session.isOver.get() ? this.#afterWin() : this.#duringPlay()),
      this.#tool('pause', House, text().home.title),
    ]);
  }

  get #isInAlbum(): boolean {
    return this.session.rules.get().next === 'nextPicture';
  }

  #tool(command: CommandId, image: string, label = text().commands[command]): Tool {
    return { label, image, use: () => this.commands.run(command) };
  }

  #pageTool(page: 'replay' | 'review', image: string): Tool {
    const use = (): void => {
      const run = this.solves.runOnScreen();
      if (run) void openSolve(run, page, this.navigation, this.dialogs);
      else this.navigation.open({ page, game: toRecord(this.session.game.get()) });
    };
    return { label: text().play[page], image, use };
  }

  #duringPlay(): Tool[] {
    const { session } = this;
    const isOver = session.isOver.get();
    const caution = session.rules.get().standing === 'practice' ? undefined : text().play.hintWarning;
    const newGame = this.#tool('newGame', Shuffle);
    return [
      ...(this.#isInAlbum
        ? [this.#tool('album', Images), newGame]
        : [newGame, this.#tool('restart', RotateCcw)]),
      { ...this.#tool('undo', Undo2), disabled: !session.game.get().done || isOver },
      { ...this.#tool('hint', Lightbulb), caution, disabled: isOver },
    ];
  }

  #afterWin(): Tool[] {
    const { play } = text();
    const replay = this.#pageTool('replay', CirclePlay);
    if (this.#isInAlbum)
      return [this.#tool('album', Images), this.#tool('newGame', Shuffle), this.#next(), replay];
    const { standing, atWin } = this.session.rules.get();
    // In a speed session a solve's time opens its replay.
    const other = this.session.place.get() === 'speed' ? this.#tool('restart', RotateCcw) : replay;
    return [
      standing === 'ranked' && atWin === 'result' ? this.#tool('bestScores', Trophy) : other,
      this.#pageTool('review', ChartLine),
      this.#next(),
      this.#tool('share', Share2, play.share),
    ];
  }

  /** In the album it shows the next picture and no word, so that a child can go on alone. */
  #next(): Tool {
    const { picture } = this.session.rules.get().noted;
    const step = picture && stepAfter(picture);
    const label = text().win.next;
    const leads = step
      ? thumbnail({ url: ART[step.picture], crop: 0.5 })
      : html`<span class="tool-label">${label}</span>`;
    return { label, image: ArrowRight, use: () => void this.dealer.next(), leads };
  }
}
