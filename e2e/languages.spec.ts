import { expect } from '@playwright/test';
import { menus as de } from '../shared/i18n/de/shell.ts';
import { menus as en } from '../shared/i18n/en/shell.ts';
import { menus as ru } from '../shared/i18n/ru/shell.ts';
import { menus as uk } from '../shared/i18n/uk/shell.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { pressMoves } from './support/play.ts';
import { chooseMenu, resizeWindow } from './support/window.ts';

const TWO_MOVES_LEFT = '1 2 3/4 5 6/0 7 8';

// prettier-ignore
const WORDS = {
  en: { file: en.file, newGame: 'New Game' },
  uk: {
    file: uk.file, newGame: 'Нова гра', name: 'Українська', settings: 'Налаштування', about: 'Про Fifteen',
    won: /^Вітаємо! 2 ходи за \d\d:\d\d,\d\d$/, share: 'Поділитися', byMail: 'Поштою…', mail: 'У мене 2 ходи за',
  },
  ru: {
    file: ru.file, newGame: 'Новая игра', name: 'Русский', settings: 'Настройки', about: 'О программе Fifteen',
    won: /^Поздравляем! 2 хода за \d\d:\d\d,\d\d$/, share: 'Поделиться', byMail: 'Почтой…', mail: 'У меня 2 хода за',
  },
  de: {
    file: de.file, newGame: 'Neues Spiel', name: 'Deutsch', settings: 'Einstellungen', about: 'Info zu Fifteen',
    won: /^Glückwunsch! 2 Züge in \d\d:\d\d,\d\d$/, share: 'Teilen', byMail: 'E-Mail…', mail: '3×3-Puzzle in 2 Zügen',
  },
};

async function expectLanguage({ app, page }: Running, language: keyof typeof WORDS): Promise<void> {
  const { file, newGame } = WORDS[language];
  const firstMenuItem = () =>
    app.evaluate(({ Menu }) => {
      const menu = Menu.getApplicationMenu().items.find(({ submenu }) => submenu.items[0].id === 'newGame');
      return [menu.label, menu.submenu.items[0].label];
    });
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect.poll(firstMenuItem).toEqual([file, newGame]);
}

/** Stands in for what the system would show. Returns the way to read what it was last given. */
async function catchSystemText({ app }: Running) {
  const caught = await app.evaluateHandle(({ dialog, Notification, shell }) => {
    const last = { about: '', notification: '', mail: '' };
    dialog.showMessageBox = (_parent, { title }) => {
      last.about = title;
      return Promise.resolve({ response: 0 });
    };
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      last.notification = `${this.title} ${this.body}`;
    };
    shell.openExternal = (link) => {
      last.mail = decodeURIComponent(link);
      return Promise.resolve();
    };
    return last;
  });
  return (what: 'about' | 'notification' | 'mail') => caught.evaluate((last, key) => last[key], what);
}

for (const [system, language] of [
  ['uk-UA', 'uk'],
  ['ru-RU', 'ru'],
  ['de-AT', 'de'],
  ['fr-FR', 'en'],
] as const) {
  test(`a system in ${system} gets the app in ${language}, whose Home fits the smallest window`, async ({
    launch,
  }) => {
    const running = await launch({ systemLanguage: system });
    await expectLanguage(running, language);
    await expect(running.page.locator('play-toolbar button').first()).toHaveText(WORDS[language].newGame);
    await resizeWindow(running, 'smallest');
    await chooseMenu(running, 'pause');
    await expect(running.page.locator('.home-links')).toBeInViewport({ ratio: 1 });
  });
}

for (const language of ['uk', 'ru', 'de'] as const) {
  test(`Settings switches everything to ${language} at once`, async ({ launch }) => {
    const words = WORDS[language];
    const running = await launch({ board: TWO_MOVES_LEFT });
    const { page } = running;
    const shown = await catchSystemText(running);
    await expectLanguage(running, 'en');

    await chooseMenu(running, 'settings');
    await page.getByRole('combobox', { name: 'Language' }).selectOption({ label: words.name });
    await expect(page.getByRole('heading', { name: words.settings })).toBeVisible();
    await expectLanguage(running, language);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: words.newGame })).toBeVisible();

    await pressMoves(page, 'LL');
    await expect.poll(() => shown('notification')).toMatch(words.won);
    await chooseMenu(running, 'about');
    await expect.poll(() => shown('about')).toBe(words.about);
    await page.getByRole('button', { name: words.share }).click();
    await page.getByRole('button', { name: words.byMail }).click();
    await expect.poll(() => shown('mail')).toContain(words.mail);
  });
}

test('a chosen language outlasts a relaunch, until the system’s is chosen again', async ({ launch }) => {
  const systemLanguage = 'de-DE';
  const first = await launch({ systemLanguage });
  await chooseMenu(first, 'settings');
  await first.page.getByRole('combobox', { name: 'Sprache' }).selectOption({ label: 'Українська' });
  await expectLanguage(first, 'uk');
  await first.app.close();

  const second = await launch({ systemLanguage, profile: first.profile });
  await expectLanguage(second, 'uk');
  await chooseMenu(second, 'settings');
  await second.page.getByRole('combobox', { name: 'Мова' }).selectOption({ label: 'Як у системі' });
  await expectLanguage(second, 'de');
});
