import { type Action, type Monkey, pick } from './context.ts';
import { press } from './keys.ts';

const CONTROLS = 'button, input, select, textarea, summary, [tabindex]:not(h1), line-chart, [role="row"]';
const BOARDS = '.play-area .cells, .editor-grid .cells, .ttt-grid, line-chart';

type Point = [x: number, y: number];

/** Points at random within one of the elements that match. */
async function aim({ witness, random, note }: Monkey, verb: string, selector: string): Promise<Point[]> {
  const box = await witness.evaluate((seen, [wanted, choice]) => seen.reach(wanted, choice), [
    selector,
    random(10_000),
  ] as const);
  const within = (start: number, length: number): number =>
    Math.round(start + (length * (5 + random(90))) / 100);
  const { x, y, width, height, name } = box ?? { x: 0, y: 0, width: 400, height: 300, name: 'the window' };
  const points = [0, 1].map((): Point => [within(x, width), within(y, height)]);
  note(`${verb} ${name} at ${points.join(' and ')}`);
  return points;
}

export async function clickOn(monkey: Monkey, selector: string): Promise<void> {
  const [point] = await aim(monkey, 'click', selector);
  await monkey.page.mouse.click(...point);
}

export const click: Action = (monkey) => clickOn(monkey, CONTROLS);
export const clickBoard: Action = (monkey) => clickOn(monkey, BOARDS);

export const oddClick: Action = async (monkey) => {
  const twice = monkey.random(3) > 0;
  const [point] = await aim(monkey, twice ? 'double-click' : 'right-click', CONTROLS);
  await monkey.page.mouse.click(...point, twice ? { clickCount: 2 } : { button: 'right' });
};

export const hover: Action = async (monkey) => {
  for (const point of await aim(monkey, 'hover over', BOARDS)) await monkey.page.mouse.move(...point);
};

export const drag: Action = async (monkey) => {
  const { mouse } = monkey.page;
  const [from, to] = await aim(monkey, 'drag', BOARDS);
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to);
  if (monkey.random(3) === 0) await press(monkey, pick(monkey.random, ['ArrowUp', 'Escape', 'F2']));
  await mouse.up();
};

/** A tap, a swipe, two fingers, or a touch that the system takes back. */
export const touch: Action = async (monkey) => {
  const { protocol, random } = monkey;
  const kind = pick(random, ['tap', 'swipe', 'touch with two fingers', 'touch and cancel']);
  const points = await aim(monkey, kind, random(3) ? BOARDS : CONTROLS);
  const [first, second] = points.map(([x, y], id) => ({ x, y, id }));
  const send = (
    type: `touch${'Start' | 'Move' | 'End' | 'Cancel'}`,
    ...touchPoints: (typeof first)[]
  ): Promise<unknown> => protocol.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', first);
  if (kind === 'swipe') await send('touchMove', { ...second, id: first.id });
  if (kind === 'touch with two fingers') await send('touchStart', first, second);
  await send(kind === 'touch and cancel' ? 'touchCancel' : 'touchEnd');
};

/** A list's own popup takes no pointer from a test, so its keys choose. */
export async function chooseFrom(monkey: Monkey, selector: string): Promise<void> {
  const { page, random, note } = monkey;
  const found = await page.evaluate(
    ([wanted, choice]) => {
      const lists = [...document.querySelectorAll<HTMLSelectElement>(`.screen:not([hidden]) ${wanted}`)];
      const list = lists.at(choice % lists.length);
      list?.focus();
      return list && { name: list.ariaLabel ?? list.id, at: list.selectedIndex, length: list.length };
    },
    [selector, random(10_000)] as const,
  );
  if (!found?.length) return clickOn(monkey, CONTROLS);
  note(`focus the list ${found.name}`);
  const way = random(found.length) - found.at;
  await press(monkey, ...Array<string>(Math.abs(way)).fill(way > 0 ? 'ArrowDown' : 'ArrowUp'));
}
