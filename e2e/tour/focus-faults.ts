import type { Page } from '@playwright/test';

/** Runs in the window, so it can use nothing from outside itself. */
function findFaults(): string[] {
  const root = document.querySelector('dialog[open], :popover-open') ?? document.body;
  const before = document.activeElement as HTMLElement;
  const controls = [...root.querySelectorAll<HTMLElement>('*')].filter(
    (element) =>
      (element.tabIndex >= 0 || element.role === 'menuitem') &&
      !element.matches(':disabled') &&
      element.checkVisibility({ visibilityProperty: true }),
  );
  // A control that is itself unseen has its ring on its label, and the board has its own on its frame.
  const rings = (control: Element): string =>
    [control, control.closest('label'), control.querySelector('.board')]
      .filter((part) => part?.checkVisibility({ opacityProperty: true }))
      .map((part) => getComputedStyle(part!))
      .map(({ outlineStyle, outlineWidth }) => (outlineStyle === 'none' ? '' : outlineWidth))
      .join();

  const faults = controls.flatMap((control) => {
    const name = control.ariaLabel ?? (control.textContent.trim() || control.id || control.localName);
    control.blur();
    const resting = rings(control);
    control.focus({ focusVisible: true } as FocusOptions);
    if (rings(control) === resting) return [`“${name}” shows no focus ring`];
    const { x, y, width, height } = control.getBoundingClientRect();
    const isCovered = document.elementFromPoint(x + width / 2, y + height / 2)?.closest('header');
    return isCovered && !isCovered.contains(control) ? [`“${name}” has the focus under the header`] : [];
  });
  before.focus();
  return faults;
}

/** Gives every control the focus, and lists those that do not show it. */
export async function focusFaults(page: Page): Promise<string[]> {
  // The board shows its ring only to a player who has pressed Tab. This one moves no focus.
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab' })));
  return page.evaluate(findFaults);
}
