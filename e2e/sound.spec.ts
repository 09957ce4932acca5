import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { pressMoves } from './support/play.ts';
import { giveBoard } from './support/window.ts';

test('sound starts only when wanted, has three voices, and sleeps when the game is quiet', async ({
  launch,
}) => {
  const running = await launch({ board: '1 2 3/4 5 6/0 7 8' });
  const { page } = running;
  // Listens in on the real classes.
  const heard = await page.evaluateHandle(() => {
    const record = { contexts: [] as AudioContext[], sounds: new Set<AudioBuffer | null>() };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        record.contexts.push(this);
      }
    };
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start() {
        record.sounds.add(this.buffer);
        super.start();
      }
    };
    return record;
  });
  const states = () => heard.evaluate(({ contexts }) => contexts.map(({ state }) => state));
  const voices = () => heard.evaluate(({ sounds }) => sounds.size);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Turn sound off' }).click();
  await expect(page.getByRole('button', { name: 'Turn sound on' })).toBeFocused();
  await page.keyboard.press('Escape');
  await pressMoves(page, 'RL');
  await expect(page.getByTestId('moves')).toHaveText('1');
  expect(await states()).toEqual([]);

  await page.keyboard.press('Control+m');
  await pressMoves(page, 'U');
  await expect.poll(voices).toBe(1);
  await expect.poll(states).toEqual(['suspended']);
  await pressMoves(page, 'L');
  await expect.poll(voices).toBe(3);
  await expect.poll(states).toEqual(['suspended']);

  await test.step('a pause puts it to sleep without waiting for a timer', async () => {
    await giveBoard(running, '1 2 3/4 5 6/0 7 8');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await pressMoves(page, 'D');
    await expect.poll(states).toEqual(['running']);
    await page.keyboard.press('Escape');
    await expect.poll(states).toEqual(['suspended']);
  });
});
