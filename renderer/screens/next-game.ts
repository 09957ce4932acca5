import type { Session } from '../state/session.ts';

/** Runs `action` once, when another game takes the place of this one. */
export function atNextGame(session: Session, action: () => void): void {
  const stopListening = session.listen(({ kind }) => {
    if (kind !== 'started') return;
    stopListening();
    action();
  });
}
