import type { CDPSession, JSHandle } from '@playwright/test';
import type { Random } from '../../../shared/random.ts';
import type { Running } from '../../support/launch.ts';
import type { Coverage } from './coverage.ts';
import type { Files } from './files.ts';
import type { Sight, Witness } from './witness.ts';

/** What every action and check works with. */
export interface Monkey extends Running {
  readonly protocol: CDPSession;
  readonly random: Random;
  readonly files: Files;
  readonly coverage: Coverage;
  readonly witness: JSHandle<Witness>;
  /** Looks at the window, and throws if anything is wrong there. */
  readonly look: () => Promise<Sight>;
  /** Notes what is about to be done, for the report of a failure. */
  readonly note: (action: string) => void;
}

export type Action = (monkey: Monkey, sight: Sight) => Promise<void>;

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)];
}
