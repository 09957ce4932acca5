import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { chooseMenu, resizeWindow } from './support/window.ts';
import { focusFaults } from './tour/focus-faults.ts';
import { layoutFaults } from './tour/layout-faults.ts';
import { tourProfile } from './tour/profile.ts';
import { walkTour } from './tour/walk.ts';

// Focus and axe do not depend on the language, so one walk has each.
for (const { language, zoomPercent, also } of [
  { language: 'de', zoomPercent: 100, also: 'focus' },
  { language: 'uk', zoomPercent: 100, also: 'axe' },
  { language: 'en', zoomPercent: 200 },
] as const) {
  test(`every screen fits the smallest window in ${language} at ${zoomPercent} %`, async ({
    launch,
    newFolder,
  }) => {
    test.slow();
    const running = await launch({ profile: tourProfile(newFolder(), { language, zoomPercent }) });
    const { page } = running;
    await resizeWindow(running, 'smallest');
    await walkTour(running, language, async ({ name, needsAxe }) => {
      expect.soft(await layoutFaults(page), name).toEqual([]);
      if (also === 'focus') expect.soft(await focusFaults(page), name).toEqual([]);
      if (also === 'axe' && needsAxe) await expectAccessible(page);
    });
  });
}

test('the checks find each kind of fault', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  await chooseMenu(running, 'settings');
  await expect(page.getByLabel('Sound')).toBeVisible();
  expect([...(await layoutFaults(page)), ...(await focusFaults(page))]).toEqual([]);

  for (const [selector, spoilt, fault] of [
    [
      '[for=setting-sound]',
      'display: block; width: 1em; overflow: hidden; white-space: nowrap',
      '“Sound” does not fit in <label>',
    ],
    [
      '[for=setting-sound]',
      'display: block; width: 1em; overflow-wrap: anywhere',
      '“Sound” is broken across lines',
    ],
    [
      '[for=setting-sound]',
      'display: block; translate: 0 -3.3rem',
      '“Hide the clock until the win” overlaps “Sound”',
    ],
    ['#setting-zoomPercent', 'translate: 0 -2rem', '<select> overlaps <select>'],
    ['#setting-theme', 'min-width: 0; width: 4rem', '“As the system” does not fit in <select>'],
    ['.settings', 'width: 150vw', '<section.screen.page> scrolls sideways'],
    ['#setting-sound', 'translate: -100vw', '<input> leaves the window'],
    ['#setting-sound', 'outline: none', '“setting-sound” shows no focus ring'],
  ]) {
    const element = page.locator(selector).first();
    await element.evaluate(({ style }, css) => void (style.cssText = css), spoilt);
    expect([...(await layoutFaults(page)), ...(await focusFaults(page))]).toContain(fault);
    await element.evaluate(({ style }) => void (style.cssText = ''));
  }
});
