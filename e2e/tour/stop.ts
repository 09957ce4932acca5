import type { Locator } from '@playwright/test';
import type { Catalogue } from '../../shared/i18n/catalogue.ts';
import type { HeldSolver } from '../support/hold-solver.ts';
import type { Running } from '../support/launch.ts';

/** The running app, and the words of its language. */
export interface Tour extends Running {
  readonly words: Catalogue;
  heldSolver?: HeldSolver;
}

/** A screen, dialog or state. A dialog or menu that a stop opens is dismissed before the next. */
export interface Stop {
  readonly name: string;
  /** Goes there from the stop before, and returns what shows once it has arrived. */
  readonly reach: (tour: Tour) => Locator | Promise<Locator>;
  /** No other spec gives it to axe. */
  readonly needsAxe?: true;
}

export function button({ page }: Tour, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function heading({ page }: Tour, name: string): Locator {
  return page.getByRole('heading', { name, exact: true }).first();
}

export function dialog({ page }: Tour, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

/** Text in view, as opposed to its spoken copy or a covered screen's. */
export function shownText({ page }: Tour, text: string): Locator {
  return page.locator('app-shell, dialog').getByText(text).filter({ visible: true }).first();
}
