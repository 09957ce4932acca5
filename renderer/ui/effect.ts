import { Signal } from '@lit-labs/signals';

/** Runs `action` now, and again soon after any signal that it read changes. Returns the way to stop. */
export function effect(action: () => void): () => void {
  const run = new Signal.Computed(action);
  let stopped = false;
  const watcher = new Signal.subtle.Watcher(() => {
    queueMicrotask(() => {
      if (stopped) return;
      watcher.watch();
      run.get();
    });
  });
  watcher.watch(run);
  Signal.subtle.untrack(() => run.get());
  return () => {
    stopped = true;
    watcher.unwatch(run);
  };
}
