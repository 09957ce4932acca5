import type { CommandId } from '../shared/commands.ts';
import type { Session } from './play/session.ts';
import type { Stage } from './play/stage.ts';
import type { Preferences } from './settings/preferences.ts';
import type { Notices } from './shell/notices.ts';
import type { Shell } from './shell/shell.ts';
import type { Announcer } from './speech/announcer.ts';

/** The window's state, made once in `index.ts` and handed to each feature. */
export interface App {
  readonly settings: Preferences;
  readonly shell: Shell;
  readonly session: Session;
  readonly stage: Stage;
  readonly notices: Notices;
  readonly announcer: Announcer;
  /** Whether a command can run now. */
  can(command: CommandId): boolean;
  /** Runs a command if it can run, from the menu bar, a key or a button alike. */
  run(command: CommandId): void;
}
