import type { GameWindow } from './game-window.ts';
import type { MenuBar } from './menu.ts';
import type { Outbox } from './outbox.ts';
import type { Presentation } from './presentation.ts';
import type { Storage } from './storage/storage.ts';

/** Main's parts, made once in `index.ts` and handed to the request handlers. */
export interface Services {
  /** Everything that the app stores is under it. */
  readonly folder: string;
  readonly storage: Storage;
  readonly outbox: Outbox;
  readonly menu: MenuBar;
  readonly presentation: Presentation;
  readonly window: GameWindow;
}
