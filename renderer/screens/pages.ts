import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ChartLine, Trophy } from 'lucide-static';
import '../features/album/album-page.ts';
import '../features/course/course-page.ts';
import '../features/daily/calendar-page.ts';
import '../features/help/how-to-play.ts';
import '../features/review/comparison-page.ts';
import '../features/review/replay-page.ts';
import '../features/review/review-page.ts';
import '../features/review/solution-page.ts';
import '../features/settings/settings-page.ts';
import '../features/speed/session-list.ts';
import './drill-screen.ts';
import '../features/players/players-page.ts';
import '../features/players/removed-page.ts';
import '../features/progress/progress-page.ts';
import '../features/scores/scores-page.ts';
import type { Page } from '../state/navigation.ts';
import { text } from '../ui/text.ts';

export interface PageContent {
  readonly title: string;
  readonly body: unknown;
  /** Lets the content use the window's whole width, not a column of text. */
  readonly wide?: boolean;
  /** It has its own heading and way back. */
  readonly bare?: boolean;
  /** A button in the heading leads to this page instead. */
  readonly beside?: { readonly title: string; readonly picture: string; readonly page: Page };
}

export function contentOf(page: Page): PageContent {
  const { commands, play, settings } = text();

  switch (page.page) {
    case 'scores':
      return {
        title: commands.bestScores,
        wide: true,
        beside: { title: commands.progress, picture: ChartLine, page: { page: 'progress', size: page.size } },
        body: html`<scores-page class="records" .page=${page}></scores-page>`,
      };
    case 'progress':
      return {
        title: commands.progress,
        wide: true,
        beside: {
          title: commands.bestScores,
          picture: Trophy,
          page: { page: 'scores', size: page.size, order: 'moves' },
        },
        body: html`<progress-page
          class="records"
          .page=${page}
          .sessions=${html`<session-list .size=${page.size}></session-list>`}
        ></progress-page>`,
      };
    case 'replay':
      return {
        title: play.replay,
        wide: true,
        body: html`<replay-page .record=${page.game} .position=${page.position}></replay-page>`,
      };
    case 'details':
      return {
        title: text().review.details,
        wide: true,
        body: html`<replay-page
          .record=${page.game}
          .study=${page.study}
          .position=${page.position}
        ></replay-page>`,
      };
    case 'solution':
      return {
        title: text().pastGame.solution,
        wide: true,
        body: html`<solution-page .board=${page.board}></solution-page>`,
      };
    case 'review':
      return {
        title: play.review,
        // Open Board can put one review in the place of another.
        body: keyed(page.game, html`<review-page .record=${page.game}></review-page>`),
      };
    case 'comparison':
      return {
        title: page.comparisons[page.shown].title,
        wide: true,
        body: html`<comparison-page .page=${page}></comparison-page>`,
      };
    case 'course':
      return { title: commands.learn, body: html`<course-page></course-page>` };
    case 'trainer':
      return { title: text().course.trainer, body: html`<course-page trainer-only></course-page>` };
    case 'drill':
      return { title: commands.learn, bare: true, body: html`<drill-screen .page=${page}></drill-screen>` };
    case 'players':
      return { title: text().players.title, body: html`<players-page></players-page>` };
    case 'removed':
      return { title: text().removals.title, body: html`<removed-page></removed-page>` };
    case 'album':
      return { title: commands.album, wide: true, body: html`<album-page></album-page>` };
    case 'calendar':
      return { title: commands.daily, body: html`<calendar-page></calendar-page>` };
    case 'settings':
      return { title: settings.title, body: html`<settings-page></settings-page>` };
    case 'howToPlay':
      return { title: commands.howToPlay, body: html`<how-to-play></how-to-play>` };
  }
}
