const PAGES = 10;

/** Where a slider's key leads from `index`, on a scale from 0 to `last`. Undefined for any other key. */
export function indexAfterKey(event: KeyboardEvent, index: number, last: number): number | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const page = Math.ceil(last / PAGES);
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -page,
    PageUp: page,
    Home: -last,
    End: last,
  };
  const step = steps[event.key];
  return step === undefined ? undefined : Math.max(0, Math.min(last, index + step));
}
