import { expect } from '@playwright/test';
import { de as german } from '../shared/i18n/de/catalogue.ts';
import { menus as de } from '../shared/i18n/de/shell.ts';
import { menus as en } from '../shared/i18n/en/shell.ts';
import { menus as ru } from '../shared/i18n/ru/shell.ts';
import { menus as uk } from '../shared/i18n/uk/shell.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { pressMoves } from './support/play.ts';
import { chooseMenu, giveBoard, resizeWindow } from './support/window.ts';
import { layoutFaults } from './tour/layout-faults.ts';

const TWO_MOVES_LEFT = '1 2 3/4 5 6/0 7 8';

// oxfmt-ignore
const WORDS = {
  en: { file: en.file, newGame: 'New Game' },
  uk: {
    file: uk.file, newGame: 'Нова гра', language: 'Мова', name: 'Українська', settings: 'Налаштування', about: 'Про Fifteen',
    won: /^Вітаємо! 2 ходи за \d\d:\d\d,\d\d$/, share: 'Поділитися', byMail: 'Поштою…', mail: 'У мене 2 ходи за',
  },
  ru: {
    file: ru.file, newGame: 'Новая игра', language: 'Язык', name: 'Русский', settings: 'Настройки', about: 'О программе Fifteen',
    won: /^Поздравляем! 2 хода за \d\d:\d\d,\d\d$/, share: 'Поделиться', byMail: 'Почтой…', mail: 'У меня 2 хода за',
  },
  de: {
    file: de.file, newGame: 'Neues Spiel', language: 'Sprache', name: 'Deutsch', settings: 'Einstellungen', about: 'Info zu Fifteen',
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

async function expectHomeFits(running: Running, language: keyof typeof WORDS): Promise<void> {
  const { page } = running;
  await expectLanguage(running, language);
  await expect(page.locator('play-toolbar button').first()).toHaveText(WORDS[language].newGame);
  await resizeWindow(running, 'smallest');
  await chooseMenu(running, 'pause');
  await expect(page.locator('.home-links')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
}

async function chooseLanguage(running: Running, name: string, label: string): Promise<void> {
  await chooseMenu(running, 'settings');
  await running.page.getByRole('combobox', { name }).selectOption({ label });
}

test('a French system gets English, and Settings switches everything at once', async ({ launch }) => {
  const running = await launch({ systemLanguage: 'fr-FR' });
  const { page } = running;
  const shown = await catchSystemText(running);
  await expectHomeFits(running, 'en');

  for (const language of ['uk', 'ru', 'de'] as const)
    await test.step(`to ${language}`, async () => {
      const words = WORDS[language];
      await giveBoard(running, TWO_MOVES_LEFT);
      await chooseLanguage(running, 'Language', words.name);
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

      await page.keyboard.press('Escape');
      await chooseLanguage(running, words.language, 'English');
      await expectLanguage(running, 'en');
      await page.keyboard.press('Escape');
    });
});

test('the system’s language serves until another is chosen, which outlasts a relaunch', async ({
  launch,
}) => {
  const first = await launch({ systemLanguage: 'de-AT' });
  await expectHomeFits(first, 'de');

  await test.step('New Puzzle fits the window in German, with its size fields too', async () => {
    const { page } = first;
    await chooseMenu(first, 'newPuzzle');
    await page.getByRole('radio', { name: german.newPuzzle.other, exact: true }).check();
    for (const width of [404, 450, 500, 600]) {
      await resizeWindow(first, [width, 500]);
      expect(await layoutFaults(page), `${width} wide`).toEqual([]);
    }
    await page.keyboard.press('Escape');
  });

  await chooseLanguage(first, WORDS.de.language, WORDS.ru.name);
  await expectLanguage(first, 'ru');
  await first.app.close();

  const second = await launch({ systemLanguage: 'uk-UA', profile: first.profile });
  await expectHomeFits(second, 'ru');
  await chooseLanguage(second, WORDS.ru.language, 'Как в системе');
  await second.page.keyboard.press('Escape');
  await expectHomeFits(second, 'uk');
});
