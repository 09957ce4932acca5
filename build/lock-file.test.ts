import { expect, test } from 'vitest';
import lock from '../package-lock.json';
import manifest from '../package.json';

test('the lock file names no registry', () => {
  expect(Object.entries(lock.packages).filter(([, entry]) => 'resolved' in entry)).toEqual([]);
});

test('every version is pinned, and the npm package asks for the Electron that it was built with', () => {
  expect(Object.values(manifest.devDependencies).filter((range) => !/^\d+\.\d+\.\d+$/.test(range))).toEqual(
    [],
  );
  expect(manifest.peerDependencies).toEqual({ electron: manifest.devDependencies.electron });
});
