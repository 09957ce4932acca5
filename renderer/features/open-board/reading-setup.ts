import type { Reading } from '../../../shared/board-text/reading.ts';
import { encodeChallenge } from '../../../shared/challenge/code.ts';
import type { NewSetup } from '../../state/dealer.ts';

export function setupOfReading({ board, challenge }: Reading): NewSetup {
  return challenge
    ? { origin: 'challenge', start: board, challenge: encodeChallenge(challenge) }
    : { origin: 'custom', start: board };
}
