import { commandOfKey, directionOfKey } from '../../ui/keys.ts';

/** A key or a press that was aimed at tiles in motion only stops them. Any other also does its usual work. */
export function stopOnInput(stop: () => void, until: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const command = commandOfKey(event);
    // End is still held down from starting it.
    if (event.repeat && command === 'solve') return;
    if (command === 'solve' || command === 'pause' || directionOfKey(event, false)) event.preventDefault();
    stop();
  };
  const onPress = (event: Event): void => {
    if (event.target instanceof Element && event.target.closest('tile-board')) event.stopPropagation();
    stop();
  };
  const options = { capture: true, signal: until };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPress, options);
  // Voice control and screen readers click without a pointer.
  addEventListener('click', onPress, options);
}
