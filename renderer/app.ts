import type { CommandId } from '../shared/commands.ts';
import type { Session } from './state/session.ts';
import type { Stage } from './screens/stage.ts';
import type { Preferences } from './state/preferences.ts';
import type { Notices } from './ui/notices.ts';
import type { Shell } from './state/navigation.ts';
import type { Announcer } from './ui/announcer.ts';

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
