import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { PROJECT } from './support/launch.ts';
import { signTopTen, winGame } from './support/play.ts';

test.use({ isLean: false });

test('the page is kept in its place', async ({ launch }) => {
  const { app, page, errors } = await launch();

  await test.step('the page is sandboxed, and can reach nothing but its own files', async () => {
    let requests = 0;
    const server = createServer((_request, response) => response.end(String(++requests))).listen(
      0,
      '127.0.0.1',
    );
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/`;

    expect(page.url()).toBe('app://fifteen/index.html');
    expect(
      await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
    ).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    const attempts = await page.evaluate(async (target) => {
      const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
      document.body.append(script);
      const outcome = {
        node: [typeof require, typeof process],
        inlineScript: window.ran,
        fetched: await fetch(target).then(
          () => true,
          () => false,
        ),
        opened: open(target),
        notifications: await Notification.requestPermission(),
      };
      location.href = target;
      return outcome;
    }, url);
    expect(attempts).toEqual({
      node: ['undefined', 'undefined'],
      fetched: false,
      opened: null,
      notifications: 'denied',
    });

    const fromMain = await app.evaluate(
      ({ net }, urls) =>
        Promise.all(
          urls.map((each) =>
            net.fetch(each).then(
              ({ status }) => status,
              () => 'blocked',
            ),
          ),
        ),
      [
        url,
        'app://fifteen/index.html',
        'app://fifteen/..%2fmain/index.cjs',
        'app://fifteen/assets/..%5c..%5cx.js',
        'app://other/index.html',
      ],
    );
    expect(fromMain).toEqual(['blocked', 200, 404, 404, 404]);
    expect(await page.evaluate(() => location.href)).toBe('app://fifteen/index.html');
    expect([requests, app.windows().length]).toEqual([0, 1]);
    server.close();
    expect(errors.splice(0).join()).toContain('Content Security Policy');
  });

  await test.step('main refuses a bad payload, a false win and a page that is not its own', async () => {
    const answers = await page.evaluate(() =>
      Promise.all(
        [
          fifteen.saveSettings({ player: 'a', patch: { theme: 'pink' } }),
          fifteen.saveSettings({ player: 'a', patch: { size: undefined } }),
          fifteen.openMail('file:///etc/hosts'),
          fifteen.openMail('mailto:?subject=a&body=b&attach=c'),
          fifteen.saveGame({ player: 'a', game: { record: 7 } }),
          fifteen.finishGame({
            player: 'a',
            record: { id: 'a', origin: 'random', start: '1 2 3/4 5 0/7 8 6', log: 'D0' },
          }),
        ].map((answer) =>
          answer.then(String, ({ message }) =>
            message.includes('argument is not valid') ? 'refused' : message,
          ),
        ),
      ),
    );
    expect(answers).toEqual(['refused', 'refused', 'refused', 'refused', 'refused', 'undefined']);

    const stranger = await app.evaluate(
      async ({ BrowserWindow }, preload) => {
        const window = new BrowserWindow({ show: false, webPreferences: { preload } });
        await window.loadURL('data:text/html,stranger');
        return window.webContents.executeJavaScript('fifteen.start().catch((error) => error.message)');
      },
      join(PROJECT, 'out/preload/index.cjs'),
    );
    expect(stranger).toContain("not from the app's page");
  });
});

test('a whole game, name and all, starts no request to the network', async ({ launch, newFolder }) => {
  const log = join(newFolder(), 'net.json');
  const { app, page } = await launch({ args: [`--log-net-log=${log}`] });
  await winGame(page);
  await signTopTen(page, 'Mispelt wordd');
  await app.close();

  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const outward = [
    'URL_REQUEST_START_JOB',
    'HOST_RESOLVER_MANAGER_REQUEST',
    'TCP_CONNECT',
    'UDP_CONNECT',
  ].map((name) => constants.logEventTypes[name]);
  expect(outward).not.toContain(undefined);
  expect(events.filter(({ type }) => outward.includes(type))).toEqual([]);
});
