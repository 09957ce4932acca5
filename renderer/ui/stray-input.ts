/** Two taps this close, in milliseconds and in pixels, are a double tap. A mouse counts its own clicks. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** What the player is looking at, as a list of things that are compared one by one. */
type Place = readonly unknown[];

const isSame = (a: Place, b: Place): boolean => a.every((part, index) => part === b[index]);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function capture<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  addEventListener(name, listener, { capture: true });
}

/** A held key repeats only in the place where it went down. */
function confineHeldKeys(here: () => Place): void {
  const pressedIn = new Map<string, Place | 'left'>();
  capture('keydown', (event) => {
    if (!event.repeat) return void pressedIn.set(event.code, here());
    const place = pressedIn.get(event.code);
    if (!place || (place !== 'left' && isSame(place, here()))) return;
    pressedIn.set(event.code, 'left');
    swallow(event);
  });
}

/** The second half of a double click counts only in the place of the first. */
function confineDoubleClicks(here: () => Place): void {
  let first: Place | undefined;
  let latest: PointerEvent | undefined;
  let isStray = false;
  const hasMovedOn = (): boolean => first !== undefined && !isSame(first, here());

  capture('pointerdown', (press) => {
    const isSecondTap =
      latest?.pointerType === 'touch' &&
      press.timeStamp - latest.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.x - latest.x, press.y - latest.y) < DOUBLE_TAP_PIXELS;
    latest = press;
    isStray = isSecondTap && hasMovedOn();
    if (isStray) swallow(press);
    else if (press.pointerType === 'touch') first = here();
  });
  // Only this event has the click count, and the pointer's own has gone by already.
  capture('mousedown', (event) => {
    if (!latest || latest.pointerType === 'touch') return;
    isStray = event.detail > 1 && hasMovedOn();
    if (!isStray) return void (first = here());
    swallow(event);
    event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
  });
  for (const name of ['click', 'dblclick'] as const)
    capture(name, (event) => {
      if (isStray && event.detail > 0) swallow(event);
    });
}

/** Chromium reports a move whenever something new comes under a pointer that is at rest. */
function ignoreRestingPointer(): void {
  let last = '';
  capture('pointermove', (event) => {
    const point = `${event.screenX} ${event.screenY}`;
    if (point === last) event.stopImmediatePropagation();
    last = point;
  });
}

/** A list beside a board keeps the focus after a choice by mouse, but the player's next arrow is meant for the board. */
function passArrowsToBoard(): void {
  let clicked: EventTarget | null = null;
  capture('pointerdown', ({ target }) => (clicked = target));
  capture('keydown', (event) => {
    const { target, key } = event;
    if (key === 'Tab') clicked = null;
    if (target !== clicked || !(target instanceof HTMLSelectElement) || !key.startsWith('Arrow')) return;
    const board = target
      .closest('[data-beside-board]')
      ?.closest('.screen')
      ?.querySelector<HTMLElement>('[data-first-focus]');
    if (!board || target.matches(':open')) return;
    swallow(event);
    clicked = null;
    board.focus();
    board.dispatchEvent(new KeyboardEvent('keydown', event));
  });
}

/**
 * Keeps input that was meant for one dialog, page or game from reaching the next. `screen` lists what is showing
 * under any dialog. Must listen before anything else does.
 */
export function stopStrayInput(screen: () => Place): void {
  const here = (): Place => [document.querySelector('dialog[open]'), ...screen()];
  confineHeldKeys(here);
  confineDoubleClicks(here);
  ignoreRestingPointer();
  passArrowsToBoard();
}
