import { expect, test } from 'vitest';
import { waitingCases } from '../../shared/coach/trainer/index.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';

useWindowlessApps();

const DAY_MS = 24 * 60 * 60 * 1000;
const CASE = { drill: 'shortRow', board: '1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12' };

test('a case that was missed with the clock a year ahead is learnt like any other', async () => {
  const app = await WindowlessApp.start();
  const player = app.state.players.id.get();
  const tries = [
    { ...CASE, id: 'missed', at: Date.now() + 365 * DAY_MS, spare: 4, isBack: false },
    { ...CASE, id: 'met', at: Date.now(), spare: 0, isBack: true },
    { ...CASE, id: 'met-again', at: Date.now() + DAY_MS, spare: 0, isBack: true },
  ];
  for (const attempt of tries) await app.does(app.bridge.addCaseTry({ player, attempt }));
  await app.restart();
  const stored = await app.bridge.caseTries(player);
  expect([stored, waitingCases(stored, [])]).toEqual([tries, []]);
});
