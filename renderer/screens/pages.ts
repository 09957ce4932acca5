import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../features/album/album-page.ts';
import '../features/course/course-page.ts';
import '../features/daily/calendar-page.ts';
import '../features/help/how-to-play.ts';
import '../features/review/comparison-page.ts';
import '../features/review/replay-page.ts';
import '../features/review/review-page.ts';
import '../features/review/solution-page.ts';
import '../features/settings/settings-page.ts';
import '../features/speed/sessions-page.ts';
import './drill-screen.ts';
import '../features/players/players-page.ts';
import '../features/players/removed-page.ts';
import '../features/scores/results-page.ts';
import type { Page } from '../state/navigation.ts';
import { text } from '../ui/text.ts';

export interface PageContent {
  readonly title: string;
  readonly body: unknown;
  /** Lets the content use the window's whole width, not a column of text. */
  readonly wide?: boolean;
  /** It has its own heading and way back. */
  readonly bare?: boolean;
}

export function contentOf(page: Page): PageContent {
  const { commands, play, settings } = text();

  switch (page.page) {
    case 'scores':
    case 'statistics':
    case 'insights':
      return {
        title: commands.bestScores,
        wide: true,
        body: html`<results-page .page=${page}></results-page>`,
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
      return { title: text().course.shorter, body: html`<course-page trainer-only></course-page>` };
    case 'drill':
      return { title: commands.learn, bare: true, body: html`<drill-screen .page=${page}></drill-screen>` };
    case 'players':
      return { title: text().players.title, body: html`<players-page></players-page>` };
    case 'removed':
      return { title: text().removals.title, body: html`<removed-page></removed-page>` };
    case 'sessions':
      return { title: text().speed.sessions, body: html`<sessions-page></sessions-page>` };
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
