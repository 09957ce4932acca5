import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import { generateDrill, type SHORTER, starsKey } from '../../../shared/coach/course.ts';
import { starsFor } from '../../../shared/coach/stars.ts';
import { Players } from '../../state/players.ts';
import { secureRandom } from '../../state/secure-random.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** Get shorter: the Aim is the fewest moves. */
export class ShorterSyllabus implements Syllabus {
  readonly #fewest = signal<number | undefined>(undefined);
  #turn = 0;

  constructor(
    private readonly chapter: (typeof SHORTER)[number],
    private readonly run: DrillRun,
    private readonly players: Players,
  ) {
    void this.#begin();
  }

  title(): string {
    return text().course.names[this.chapter];
  }

  aim(): { label: string; moves: number | undefined } {
    return { label: text().course.aim, moves: this.#fewest.get() };
  }

  marks(): BoardMarks {
    return {};
  }

  note(): unknown {
    return html`<h2>${goalInWords(this.run.drill.get())}</h2>
      <p>${text().course.ideas[this.chapter]}</p>`;
  }

  showMe(): void {
    void this.run.show((board) => this.run.shortestWay(board));
  }

  conclude(): DrillResult | undefined {
    const { course, win } = text();
    const [aim, { moves }] = [this.#fewest.get(), this.run.session.game.get()];
    if (aim === undefined) return undefined;
    if (this.run.isShown.get()) return { headline: course.shown, line: course.tryItYourself };
    const stars = starsFor(moves, aim, false);
    this.players.advance(starsKey(this.chapter), stars);
    const next = { label: win.next, go: (): void => void this.#begin() };
    return { headline: course.done, stars, line: moves > aim ? course.overAim(aim) : undefined, next };
  }

  async #begin(): Promise<void> {
    const drill = generateDrill(this.chapter, this.#turn++, secureRandom);
    this.#fewest.set(undefined);
    this.run.start(drill);
    const { length } = await this.run.shortestWay(drill.start);
    if (drill === this.run.drill.get()) this.#fewest.set(length);
  }
}
