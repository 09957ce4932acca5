import { expect, test } from 'vitest';
import { installLine } from './system-packages.ts';

test('a user is given one line, with sudo on each command', () => {
  expect(installLine('apt-get', ['libraries', 'Xvfb'], true)).toBe(
    'sudo apt-get update && sudo apt-get install -y --no-install-recommends ' +
      'libgtk-3-0 libnss3 libasound2 libgbm1 xvfb',
  );
});

test("root runs the line without sudo, with its own system's package names", () => {
  expect(installLine('dnf', ['Xvfb', 'xdotool'], false)).toBe('dnf install -y xorg-x11-server-Xvfb xdotool');
});
