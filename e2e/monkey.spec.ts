import { expect } from '@playwright/test';
import { runMonkey } from './soak/monkey/run.ts';
import { test } from './support/fixtures.ts';

test('600 random steps cause no error, and the drawn board stays the game’s', async ({
  launch,
  newFolder,
}) => {
  test.slow();
  const coverage = await runMonkey(await launch(), { steps: 600, seed: 15, folder: newFolder() });
  expect(coverage.count('checks', 'predicted move')).toBeGreaterThan(0);
  expect(coverage.count('checks', 'replayed record')).toBeGreaterThan(0);
});
