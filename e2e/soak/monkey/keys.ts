import { pasteText } from '../../support/paste.ts';
import { ARROW_KEYS } from '../../support/play.ts';
import { type Action, type Monkey, pick } from './context.ts';
import { anyText, boardText } from './texts.ts';

const MOVE_KEYS = [...Object.values(ARROW_KEYS), 'w', 'a', 's', 'd'];
// oxfmt-ignore
const OTHER_KEYS = [
  'Tab', 'Tab', 'Shift+Tab', 'Enter', 'Enter', 'Space', 'Escape', 'Home', 'End', 'PageDown', 'Backspace', 'Delete',
  'h', 'h', 'F1', 'F2', 'Control+z', 'Control+z', 'Control+y', 'Control+Shift+Z', 'Control+a', 'Control+c', 'Control+o',
];

export async function press({ page, note }: Monkey, ...keys: string[]): Promise<void> {
  note(`press ${keys.join(' ')}`);
  for (const key of keys) await page.keyboard.press(key);
}

export const moveKey: Action = (monkey) => press(monkey, pick(monkey.random, MOVE_KEYS));
export const otherKey: Action = (monkey) => press(monkey, pick(monkey.random, OTHER_KEYS));
export const digit: Action = (monkey) => press(monkey, String(1 + monkey.random(9)));
export const enter: Action = (monkey) => press(monkey, 'Enter');
export const escape: Action = (monkey) => press(monkey, 'Escape');

/** Keys that do not wait for one another. One that comes twice before it is let go repeats, as if held. */
export const burst: Action = async ({ page: { keyboard }, random, note }) => {
  const others = OTHER_KEYS.filter((key) => !key.includes('+'));
  const keys = Array.from({ length: 2 + random(8) }, () => pick(random, random(6) ? MOVE_KEYS : others));
  note(`burst ${keys.join(' ')}`);
  await Promise.all(keys.map((key) => keyboard.down(key)));
  await Promise.all(Array.from(new Set(keys), (key) => keyboard.up(key)));
};

export const type: Action = async (monkey) => {
  const text = anyText(monkey.random);
  if (monkey.random(4)) await press(monkey, 'Control+a');
  monkey.note(`type ${JSON.stringify(text.slice(0, 120))}`);
  await monkey.page.keyboard.insertText(text);
};

export const paste: Action = async (monkey) => {
  const text = (monkey.random(3) ? boardText : anyText)(monkey.random);
  monkey.note(`paste ${JSON.stringify(text.slice(0, 120))}`);
  await pasteText(monkey, text);
};
