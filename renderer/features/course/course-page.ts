import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, Lightbulb } from 'lucide-static';
import {
  type Chapter,
  CHAPTERS,
  firstOpenChapter,
  firstOpenStage,
  isShorter,
  isStageDone,
  progressKey,
  SHORTER,
  SUCCESSES_TO_PASS,
} from '../../../shared/coach/course.ts';
import type { Stars } from '../../../shared/coach/stars.ts';
import { Commands } from '../../state/commands.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { icon } from '../../ui/icon.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { chapterThumbnail } from './chapter-picture.ts';
import './course.css';

/** The chapters, any of which can be opened at any time. */
@customElement('course-page')
export class CoursePage extends View {
  @uses(Players) players!: Players;
  @uses(Navigation) navigation!: Navigation;
  @uses(Commands) commands!: Commands;

  override render(): TemplateResult {
    const { course, commands } = text();
    return html`<p class="muted">${course.intro}</p>
      <ol class="chapters">
        ${CHAPTERS.map((chapter, index) => this.#card(chapter, course.chapter(index + 1, course.names[chapter])))}
      </ol>
      <h2>${course.shorter}</h2>
      <ul class="chapters">
        ${SHORTER.map((chapter) => this.#card(chapter, course.names[chapter]))}
      </ul>
      <button class="own-board" @click=${() => this.commands.run('lesson')}>
        ${icon(Lightbulb)}${commands.lesson}
      </button>`;
  }

  #card(chapter: Chapter, title: string): TemplateResult {
    const { course } = text();
    const progress = this.players.progress.get();
    const successes = progress[progressKey(chapter, 'own')] ?? 0;
    const isPassed = isStageDone(progress, chapter, 'own');
    const standing = isPassed
      ? course.isPassed
      : successes > 0
        ? course.successes(successes, SUCCESSES_TO_PASS)
        : course.stages[firstOpenStage(progress, chapter)];
    return html`<li>
      <button
        class="card"
        aria-current=${chapter === firstOpenChapter(progress) ? 'step' : nothing}
        @click=${() => this.navigation.push({ page: 'drill', chapter })}
      >
        ${guard([chapter], () => chapterThumbnail(chapter))}
        <span>
          <b>${title}</b>
          ${isShorter(chapter) ? nothing : html`<small class="muted">${isPassed ? icon(Check) : nothing}${standing}</small>`}
          ${starRow((progress[progressKey(chapter, 'stars')] ?? 0) as Stars)}
        </span>
      </button>
    </li>`;
  }
}
