import { computed } from '@lit-labs/signals';
import type { Challenge } from '../../../shared/challenge/challenge.ts';
import { decodeChallenge } from '../../../shared/challenge/code.ts';
import { sameBoard } from '../../../shared/puzzle/board.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { describeChallenge } from '../../between-features/challenge-text.ts';
import { describeOutcome } from '../../between-features/race-results.ts';

/** The challenge that the live game answers, if it answers one. */
export class Race {
  // Narrowed, so that a move does not decode the challenge again.
  readonly #code = computed(() => this.session.rules.get().noted.challenge ?? '');
  readonly #start = computed(() => this.session.game.get().start);

  readonly rival = computed((): Challenge | undefined => {
    const decoded = decodeChallenge(this.#code.get());
    // A stored game with a code that is not its own is still a game, with nobody to race.
    return decoded.ok && sameBoard(decoded.value.board, this.#start.get()) ? decoded.value : undefined;
  });

  constructor(
    private readonly session: Session,
    announcer: Announcer,
  ) {
    session.listen(({ kind }) => {
      const game = session.game.get();
      const rival = this.rival.get();
      if (rival && kind === 'started') announcer.sayWhenQuiet(() => describeChallenge(rival));
      if (rival && kind === 'won') announcer.sayWhenQuiet(() => describeOutcome(game, rival));
    });
  }
}
