import { html } from 'lit';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { App } from '../../app.ts';
import type { Page } from '../../state/navigation.ts';
import { text } from '../../ui/text.ts';
import { readPastGame } from './past-game.ts';
import './replay-page.ts';
import './review-page.ts';

type Kind = 'replay' | 'review';

export function showReplay(app: App, record: GameRecord): void {
  show(app, record, 'replay');
}

export function showReview(app: App, record: GameRecord): void {
  show(app, record, 'review');
}

function show(app: App, record: GameRecord, first: Kind): void {
  const game = readPastGame(record);
  if (!game) return app.notices.warn('past-game', () => text().pastGame.damaged);
  if (first === 'review' && !game.won) return app.notices.tell(() => text().pastGame.unfinished);

  // Each page leads to the other. One that is already open is returned to, so the two never pile up.
  const open = (kind: Kind): void => {
    if (app.shell.pages.get().at(-2) === pages[kind]) app.shell.back();
    else app.shell.pushPage(pages[kind]);
  };
  const pages: Record<Kind, Page> = {
    replay: {
      wide: true,
      title: () => text().play.replay,
      draw: () => html`<replay-page .app=${app} .game=${game} @review=${() => open('review')}></replay-page>`,
    },
    review: {
      wide: true,
      title: () => text().play.review,
      draw: () => html`<review-page .app=${app} .game=${game} @replay=${() => open('replay')}></review-page>`,
    },
  };
  open(first);
}
