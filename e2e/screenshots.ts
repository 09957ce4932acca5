// npm run screenshots                      the manual's pictures, into docs/screenshots
// npm run screenshots -- de dark 600x773   the whole tour, into .cache/tour
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { removeFolder } from '../build/machine/remove-folder.ts';
import { LANGUAGES } from '../shared/i18n/languages.ts';
import { launchApp, PROJECT, type Running } from './support/launch.ts';
import { resizeWindow } from './support/window.ts';
import { photographTour } from './tour/photograph.ts';
import { dealtProfile, tourProfile } from './tour/profile.ts';
import { learnerProfile, photographGame, photographProgress } from './tour/readme-pictures.ts';

const USAGE = `Usage: npm run screenshots -- [${LANGUAGES.join('|')} [light|dark|contrast [smallest|maximised|WIDTHxHEIGHT [100|125|150|175|200]]]]`;

const tourArguments = v.strictTuple([
  v.picklist(LANGUAGES),
  v.optional(v.picklist(['light', 'dark', 'contrast']), 'light'),
  v.optional(v.pipe(v.string(), v.regex(/^(smallest|maximised|\d{3,4}x\d{3,4})$/)), 'smallest'),
  v.optional(v.picklist(['100', '125', '150', '175', '200']), '100'),
]);

async function withApp(
  fill: (folder: string) => string,
  work: (running: Running) => Promise<void>,
): Promise<void> {
  const profile = fill(mkdtempSync(join(tmpdir(), 'fifteen-')));
  const running = await launchApp({ profile, timeZone: 'UTC' });
  try {
    await work(running);
  } finally {
    await running.app.close();
    await removeFolder(profile);
  }
}

async function setSize(running: Running, size: string): Promise<void> {
  if (size === 'maximised')
    return running.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].maximize());
  const [width, height] = size.split('x').map(Number);
  await resizeWindow(running, size === 'smallest' ? size : [width, height]);
}

async function writeTour(choices: v.InferOutput<typeof tourArguments>): Promise<void> {
  const [language, look, size, zoom] = choices;
  const settings = { language, theme: look === 'light' ? look : 'dark', zoomPercent: Number(zoom) } as const;
  const folder = join(PROJECT, '.cache/tour', choices.join('-'));
  await withApp(
    (profile) => tourProfile(profile, settings),
    async (running) => {
      if (look === 'contrast')
        await running.page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
      await setSize(running, size);
      await photographTour(running, language, folder);
    },
  );
  console.log(`The pictures are in ${folder}`);
}

const given = process.argv.slice(2);
const choices = v.safeParse(tourArguments, given);
if (given.length === 0) {
  const folder = join(PROJECT, 'docs/screenshots');
  await withApp(learnerProfile, (running) => photographProgress(running, folder));
  await withApp(
    (profile) => dealtProfile(profile, { language: 'en', theme: 'light' }),
    (running) => photographGame(running, folder),
  );
} else if (choices.success) {
  await writeTour(choices.output);
} else {
  console.error(USAGE);
  process.exitCode = 1;
}
