import { boardText } from './board-text.ts';
import * as coach from './coach.ts';
import * as openAndShare from './open-and-share.ts';
import * as household from './household.ts';
import * as course from './course.ts';
import * as findings from './findings.ts';
import * as speed from './speed.ts';
import { pace, target } from './target.ts';
import * as help from './help.ts';
import * as pictures from './pictures.ts';
import * as play from './play.ts';
import * as records from './records.ts';
import * as replay from './replay.ts';
import * as shell from './shell.ts';
import * as progress from './progress.ts';
import * as ticTacToe from './tic-tac-toe.ts';
import * as unfinished from './unfinished.ts';
import * as backup from './backup.ts';

export const en = {
  ...shell,
  ...play,
  ...help,
  ...speed,
  target,
  pace,
  ...findings,
  ...course,
  ...household,
  ...coach,
  ...replay,
  ...records,
  ...progress,
  ...openAndShare,
  ...pictures,
  ...ticTacToe,
  ...backup,
  ...unfinished,
  boardText,
};
