import { setTimeout as sleep } from 'node:timers/promises';
import { type Board, type Direction, DIRECTIONS, OPPOSITE, slide } from '../../shared/puzzle/board.ts';
import type { Random } from '../../shared/random.ts';
import type { Running } from '../support/launch.ts';
import { drawnBoard, humanSolution, pressMoves, signTopTen } from '../support/play.ts';
import { killApp } from '../support/profile.ts';

/** What the player had done and seen when the kill came. */
export interface Seen {
  /** How long before the kill each move of this run was made. */
  readonly moveAgesMs: readonly number[];
  /** `pressed`: the winning key was on its way, and the result was not yet drawn, though the board may have been. */
  readonly win: 'none' | 'pressed' | 'shown';
  /** A name that Best Scores had shown. */
  readonly name?: string;
}

const WIN_MARK = 'soak: the win is in the document';

class Player {
  readonly running: Running;
  readonly random: Random;
  readonly solution: Direction[];
  /** A first move that does not win. */
  readonly detour: Direction;
  readonly #movedAt: number[] = [];
  readonly winShown: Promise<unknown>;
  #win: Seen['win'] = 'none';

  constructor(running: Running, random: Random, board: Board) {
    this.running = running;
    this.random = random;
    this.solution = humanSolution(board);
    this.detour = DIRECTIONS.find((move) => move !== this.solution[0] && slide(board, move))!;
    this.winShown = new Promise((resolve) => {
      running.page.on('console', (message) => message.text() === WIN_MARK && resolve((this.#win = 'shown')));
    });
  }

  async press(moves: readonly Direction[]): Promise<void> {
    for (const move of moves) {
      this.#movedAt.push(performance.now());
      await pressMoves(this.running.page, move);
    }
  }

  /** Returns as the winning key leaves, without waiting for its effect. */
  async win(): Promise<void> {
    await this.press(this.solution.slice(0, -1));
    this.#win = 'pressed';
    this.press(this.solution.slice(-1)).catch(() => undefined);
  }

  async reachNameDialog(): Promise<void> {
    await this.win();
    await this.running.page.getByRole('dialog').getByRole('textbox').waitFor();
  }

  async killWithin(ms: number, name?: string): Promise<Seen> {
    if (ms > 0) await sleep(this.random(ms));
    const killedAt = performance.now();
    await killApp(this.running);
    return { moveAgesMs: this.#movedAt.map((at) => killedAt - at), win: this.#win, name };
  }
}

export const MOMENTS = {
  async 'in play'(player): Promise<Seen> {
    const moves = [player.detour, OPPOSITE[player.detour]];
    for (let left = 2 + player.random(20); left > 0; left--) {
      await player.press(moves);
      await sleep(player.random(100));
    }
    return player.killWithin(100);
  },
  async 'within 100 ms of the winning key'(player): Promise<Seen> {
    await player.win();
    return player.killWithin(100);
  },
  async 'as the win appears'(player): Promise<Seen> {
    await player.win();
    await player.winShown;
    return player.killWithin(0);
  },
  async 'between the win and the name dialog'(player): Promise<Seen> {
    await player.win();
    await player.winShown;
    return player.killWithin(600);
  },
  async 'in the name dialog'(player): Promise<Seen> {
    await player.reachNameDialog();
    return player.killWithin(200);
  },
  async 'as the name is saved'(player): Promise<Seen> {
    await player.reachNameDialog();
    const { keyboard } = player.running.page;
    await keyboard.insertText(`Олена ${player.random(1000)}`);
    keyboard.press('Enter').catch(() => undefined);
    return player.killWithin(250);
  },
  async 'as Best Scores shows the name'(player): Promise<Seen> {
    await player.reachNameDialog();
    const name = `Max ${1000 + player.random(9000)}`;
    await signTopTen(player.running.page, name);
    return player.killWithin(0, name);
  },
} satisfies Record<string, (player: Player) => Promise<Seen>>;

export type Moment = keyof typeof MOMENTS;

/** Plays on from whatever board the app shows, and kills it at the moment. */
export async function playAndKill(running: Running, moment: Moment, random: Random): Promise<Seen> {
  const { page } = running;
  if (await page.getByRole('heading', { name: 'Paused' }).isVisible()) await page.keyboard.press('Escape');
  await page.evaluate((mark) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('play-screen .result')) return;
      observer.disconnect();
      console.info(mark);
    }).observe(document.body, { childList: true, subtree: true });
  }, WIN_MARK);
  return MOMENTS[moment](new Player(running, random, await drawnBoard(page)));
}
