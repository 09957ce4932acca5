import { expect, test } from 'vitest';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';

useWindowlessApps();

test.each(['profile-v1', 'profile-v2', 'profile-v2-household'])(
  'a ranked game on %s joins its top 10, and is there after a restart',
  async (name) => {
    const app = await WindowlessApp.start(new URL(`../fixtures/${name}`, import.meta.url));
    const topTen = () => app.bridge.topScores({ size: '4x4', order: 'moves' });
    const size = { width: 4, height: 4 };
    await app.does(app.state.dealer.dealOrdinary({ size, difficulty: 'random' }));
    const before = await topTen();
    expect(before).not.toEqual([]);

    await app.win();
    const { moves } = app.game;
    const win = app.state.wins.onScreen.get();
    await app.does(app.state.wins.sign(win, 'Newcomer'));
    await app.restart();

    const after = await topTen();
    expect(after.filter(({ id }) => id === win.score.id)).toMatchObject([{ name: 'Newcomer', moves }]);
    expect(after.filter(({ id }) => id !== win.score.id)).toEqual(before);
  },
);
