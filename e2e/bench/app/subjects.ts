import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxSwitches } from '../../../build/machine/launch.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings.ts';
import { electronPath, launchEnvironment, PROJECT } from '../../support/launch.ts';

/** A program to measure, as the arguments that start it. */
export interface Subject {
  readonly args: string[];
}

export interface Open {
  readonly app: ElectronApplication;
  readonly page: Page;
}

// Without the spelling dictionary, whose download would make the bare window heavier and reach for the network.
const BARE_MAIN = `const { app, BrowserWindow } = require('electron');
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
app.whenReady().then(() => new BrowserWindow({ width: 600, height: 800 }).loadFile('index.html'));
app.on('window-all-closed', () => app.quit());`;

// A key changes the line, so that there is a frame to wait for.
const BARE_PAGE = `<!doctype html><p>One line of text</p>
<script>let keys = 0; onkeydown = () => { document.querySelector('p').textContent = 'Key ' + ++keys; };</script>`;

function subject(folder: string, profile: string): Subject {
  return { args: [folder, ...sandboxSwitches(), '--lang=en-US', `--user-data-dir=${profile}`] };
}

/** Electron with a window of the game's size and one line of text. */
export function bareWindow(scratch: string): Subject {
  const folder = mkdtempSync(join(scratch, 'bare-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'bare', main: 'main.cjs' }));
  writeFileSync(join(folder, 'main.cjs'), BARE_MAIN);
  writeFileSync(join(folder, 'index.html'), BARE_PAGE);
  mkdirSync(join(folder, 'profile'));
  return subject(folder, join(folder, 'profile'));
}

/** The built app, on a profile of its own. */
export function fifteen(scratch: string, settings: Partial<Settings> = {}): Subject {
  const profile = mkdtempSync(join(scratch, 'fifteen-'));
  writeFileSync(
    join(profile, 'settings.json'),
    JSON.stringify({ version: 1, ...DEFAULT_SETTINGS, ...settings }),
  );
  return subject(PROJECT, profile);
}

export async function withOpen<Value>(
  { args }: Subject,
  work: (open: Open) => Promise<Value>,
): Promise<Value> {
  const app = await _electron.launch({ executablePath: electronPath(), args, env: launchEnvironment() });
  try {
    const page = await app.firstWindow();
    await page.locator('p').first().waitFor();
    return await work({ app, page });
  } finally {
    await app.close();
  }
}
