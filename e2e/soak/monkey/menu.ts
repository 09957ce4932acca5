import { COMMAND_IDS, type CommandId } from '../../../shared/commands.ts';
import type { Monkey } from './context.ts';

export const COMMANDS_TO_TRY = COMMAND_IDS.filter((command) => command !== 'exit');

/** For the commands that the menu bar does not have. */
const KEYS: Readonly<Partial<Record<CommandId, string>>> = {
  readRow: 'r',
  readBoard: 'b',
  showPicture: 'Control+p',
  zoomIn: 'Control+=',
  zoomOut: 'Control+-',
  zoomReset: 'Control+0',
};

/** Chooses those that are enabled, with no time between them: the window then takes each amid the one before. */
export async function choose(monkey: Monkey, ...commands: CommandId[]): Promise<void> {
  monkey.note(`choose ${commands.join(', ')}`);
  const chosen = await monkey.app.evaluate(
    ({ Menu }, ids) =>
      ids.filter((id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (item?.enabled) item.click();
        return item?.enabled ?? true;
      }),
    commands,
  );
  for (const command of chosen) {
    monkey.coverage.add('commands', command);
    const key = KEYS[command];
    if (key) await monkey.page.keyboard.press(key);
  }
}

/** Asks New Puzzle for a fully shuffled 3×3, if that sheet opens. It finds the choices by place, in any language. */
export async function chooseSmallPuzzle(monkey: Monkey): Promise<void> {
  await choose(monkey, 'newPuzzle');
  const groups = monkey.page.locator('dialog .new-puzzle [role="radiogroup"]');
  const opens = await groups
    .first()
    .waitFor({ timeout: 1000 })
    .then(
      () => true,
      () => false,
    );
  if (!opens) return;
  await groups.first().getByRole('radio').nth(1).check();
  await groups.last().getByRole('radio').last().check();
  await monkey.page.keyboard.press('Enter');
}
