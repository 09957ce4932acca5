import { html, type TemplateResult } from 'lit';
import { Check, GraduationCap, Timer, TrendingUp } from 'lucide-static';
import { ALBUM } from '../../shared/album.ts';
import { CHAPTERS, type CourseProgress, firstOpenChapter } from '../../shared/coach/course/index.ts';
import { addDays, type DailyWin, streaks } from '../../shared/records/days.ts';
import { formatSize } from '../../shared/i18n/format.ts';
import { sizeOfKey } from '../../shared/puzzle/board.ts';
import { type SavedGame, summaryOf } from '../../shared/saved-game.ts';
import { chapterThumbnail } from '../between-features/chapter-picture.ts';
import { ART } from '../state/pictures/sources.ts';
import { today } from '../state/today.ts';
import { smallBoard } from '../ui/board/small-board.ts';
import { nameOfGame } from '../ui/game-words.ts';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';

/** A way from Home to a feature, known by its picture. */
export interface HomeCard {
  readonly title: string;
  readonly caption: string;
  readonly picture: unknown;
  /** An unfinished game waits behind it. */
  readonly hasGame?: boolean;
  readonly open: () => void;
}

/** The card names the game that waits in its place. It never shows that game's tiles. */
export function withGame(card: HomeCard, game: SavedGame | undefined): HomeCard {
  if (!game) return card;
  const { kind, size, moves } = summaryOf(game);
  const name = kind.name === 'daily' ? undefined : nameOfGame(kind);
  const bySize = text().unfinished.withMoves(formatSize(sizeOfKey(size)), moves);
  return { ...card, caption: name && name !== card.title ? name : bySize, hasGame: true };
}

const SMALL = { width: 2, height: 2, tiles: [3, 1, 0, 2] };
const MEDIUM = { width: 3, height: 3, tiles: [1, 2, 3, 4, 8, 5, 7, 0, 6] };

export function newPuzzleCard(open: () => void): HomeCard {
  const { newPuzzle, newPuzzleCaption } = text().home;
  return {
    title: newPuzzle,
    caption: newPuzzleCaption,
    picture: [smallBoard(SMALL), smallBoard(MEDIUM), html`<img alt="" src=${ART.reef} />`],
    open,
  };
}

export function dailyCard(wins: readonly DailyWin[], open: () => void): HomeCard {
  const { commands, home } = text();
  const { current } = streaks(wins, today());
  const dot = (day: string): TemplateResult => {
    const isKept = wins.some((win) => win.day === day && win.keepsStreak);
    return html`<span class="day ${isKept ? 'kept' : ''}"
      >${isKept ? icon(Check) : Number(day.slice(8))}</span
    >`;
  };
  return {
    title: commands.daily,
    caption: current > 0 ? home.streak(current) : home.dailyCaption,
    picture: [-4, -3, -2, -1, 0].map((ago) => dot(addDays(today(), ago))),
    open,
  };
}

export function albumCard(solved: number, open: () => void): HomeCard {
  const { commands, home } = text();
  return {
    title: commands.album,
    caption: home.albumCaption(solved, ALBUM.length),
    picture: [ART.balloons, ART.cat, ART.space].map((url) => html`<img class="fanned" alt="" src=${url} />`),
    open,
  };
}

export function learnCard(progress: CourseProgress, open: () => void): HomeCard {
  const { home, course } = text();
  const chapter = firstOpenChapter(progress);
  return {
    title: home.learn,
    caption: chapter ? home.learnCaption(CHAPTERS.indexOf(chapter) + 1, CHAPTERS.length) : course.trainer,
    picture: [
      chapterThumbnail(chapter ?? 'shortRow'),
      html`<span class="figure">${icon(GraduationCap)}</span>`,
    ],
    open,
  };
}

export function speedCard(open: () => void): HomeCard {
  const { commands, speed } = text();
  return {
    title: commands.speed,
    caption: speed.caption,
    picture: [smallBoard(MEDIUM), html`<span class="figure">${icon(Timer)}</span>`],
    open,
  };
}

export function progressCard(open: () => void): HomeCard {
  const { commands, home } = text();
  const step = (place: number, hue: number): TemplateResult =>
    html`<b class="step" data-hue=${hue} .style=${`--place: ${place}`}></b>`;
  return {
    title: commands.progress,
    caption: home.progressCaption,
    picture: [step(3, 0), step(2, 3), step(1, 1), html`<span class="figure">${icon(TrendingUp)}</span>`],
    open,
  };
}
