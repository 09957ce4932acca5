import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, Lightbulb } from 'lucide-static';
import {
  type Chapter,
  CHAPTERS,
  chapterStars,
  firstOpenChapter,
  firstOpenRung,
  isPassed,
  isTrainerDrill,
  type MethodChapter,
  rungsOf,
  SUCCESSES_TO_PASS,
  timesDone,
  TRAINER_DRILLS,
} from '../../../shared/coach/course/index.ts';
import type { Stars } from '../../../shared/coach/method/index.ts';
import { Commands } from '../../state/commands.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { icon } from '../../ui/icon.ts';
import { segments } from '../../ui/radio-groups.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { chapterThumbnail } from '../../between-features/chapter-picture.ts';
import './course.css';
import { planPicture } from './plan-picture.ts';

/** The chapters, any of which can be opened at any time. */
@customElement('course-page')
export class CoursePage extends View {
  @uses(Players) players!: Players;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;

  @property({ type: Boolean, attribute: 'trainer-only' }) isTrainerOnly = false;
  @state() private trains: 'moves' | 'keepMoving' = 'moves';

  override render(): TemplateResult {
    const { course, commands } = text();
    if (this.isTrainerOnly) return this.#trainer();
    return html`${guard([course], planPicture)}
      <p class="muted">${course.intro}</p>
      <ol class="chapters">
        ${CHAPTERS.map((chapter, index) => this.#card(chapter, course.chapter(index + 1, course.names[chapter])))}
      </ol>
      <h2>${course.trainer}</h2>
      ${this.#trainer()}
      <button class="own-board" @click=${() => this.commands.run('lesson')}>
        ${icon(Lightbulb)}${commands.lesson}
      </button>`;
  }

  #trainer(): TemplateResult {
    const { course, trainer, pace } = text();
    const names = { moves: pace.fewestMoves, keepMoving: pace.keepMoving };
    return html`${segments(course.trainer, names, this.trains, (choice) => (this.trains = choice))}
      <p class="muted">${this.trains === 'moves' ? trainer.about : pace.about}</p>
      <ul class="chapters">
        ${TRAINER_DRILLS.map((chapter) => this.#card(chapter, course.names[chapter]))}
      </ul>`;
  }

  #standing(chapter: MethodChapter): unknown {
    const { course, lesson } = text();
    const progress = this.players.progress.get();
    const rung = firstOpenRung(progress, chapter);
    const rungs = rungsOf(chapter);
    if (isPassed(progress, chapter)) return html`${icon(Check)}${course.isPassed}`;
    return rung === 'own'
      ? course.successes(timesDone(progress, chapter, rung), SUCCESSES_TO_PASS)
      : lesson.step(rungs.indexOf(rung) + 1, rungs.length);
  }

  #card(chapter: Chapter, title: string): TemplateResult {
    const progress = this.players.progress.get();
    const pace = isTrainerDrill(chapter) && this.trains === 'keepMoving' ? this.trains : undefined;
    return html`<li>
      <button
        class="card"
        aria-current=${chapter === firstOpenChapter(progress) ? 'step' : nothing}
        @click=${() => this.navigation.push({ page: 'drill', chapter, pace })}
      >
        ${guard([chapter], () => chapterThumbnail(chapter))}
        <span>
          <b>${title}</b>
          ${isTrainerDrill(chapter) ? nothing : html`<small class="muted">${this.#standing(chapter)}</small>`}
          ${pace ? nothing : starRow(chapterStars(progress, chapter) as Stars)}
        </span>
      </button>
    </li>`;
  }
}
