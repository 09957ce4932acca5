import { html, nothing, type TemplateResult } from 'lit';
import type { Challenge } from '../../../shared/challenge/challenge.ts';
import { decodeChallenge } from '../../../shared/challenge/code.ts';
import { sameBoard } from '../../../shared/puzzle/board.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import { describeChallenge } from '../../ui/challenge-text.ts';
import './ghost-board.ts';
import '../open-board/notes.css';
import { describeOutcome, raceResults } from './race-results.ts';
import './race.css';

const KEY = 'race';

let endRace: (() => void) | undefined;

function note({ moves, helped }: Game, sent: Challenge): TemplateResult {
  // The coach needs the room, and the ghost still shows how the race stands.
  if (helped && sent.ghost) return html``;
  const waits = sent.ghost && moves === 0;
  return html`<p class="game-note">
    ${describeChallenge(sent)} ${waits ? text().challenge.ghostWaits : nothing}
  </p>`;
}

/** Shows the live game's challenge until another game starts: the ghost, the result to beat, then the outcome. */
export function startRace(app: App): void {
  const { session, stage, announcer } = app;
  endRace?.();
  const { challenge: code, start, moves } = session.game.get();
  const decoded = decodeChallenge(code ?? '');
  // A stored game with a code that is not its own is still a game, with nobody to race.
  if (!decoded.ok || !sameBoard(decoded.value.board, start)) return;
  const sent = decoded.value;

  if (sent.ghost)
    stage.between.show(KEY, () => html`<ghost-board .app=${app} .ghost=${sent.ghost}></ghost-board>`);
  stage.note.show(KEY, () => note(session.game.get(), sent));
  stage.result.show(KEY, () => raceResults(session.game.get(), sent));
  if (moves === 0) announcer.sayWhenQuiet(() => describeChallenge(sent));

  const stopListening = session.listen(({ kind }) => {
    if (kind === 'won') announcer.sayWhenQuiet(() => describeOutcome(session.game.get(), sent));
    if (kind === 'started') endRace?.();
  });
  endRace = () => {
    endRace = undefined;
    stopListening();
    for (const slot of [stage.between, stage.note, stage.result]) slot.hide(KEY);
  };
}
