let lastTurn: Promise<void> = Promise.resolve();

function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Waits until what has changed so far is drawn. Callers take turns, so each one's changes get a frame to themselves. */
export function ownFrame(): Promise<void> {
  return (lastTurn = lastTurn.then(afterNextFrame));
}
