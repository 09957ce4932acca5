import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { contentOf, SECTOR_BYTES, smallProfile, zeroSector } from '../testing/damage.ts';
import { win } from '../testing/test-profile.ts';

/** `npm run soak:sectors` zeroes every sector. Otherwise the test takes one in so many. */
const STEP = process.env.npm_lifecycle_event?.startsWith('soak:') ? 1 : 37;
const LIMIT = { timeout: 3_600_000 / STEP };

/** Opens the profile with one sector after another zeroed, and lists what `faultOf` finds. */
async function sweep(source, faultOf) {
  const sectors = fs.statSync(source.path('games.sqlite')).size / SECTOR_BYTES;
  const faults = [];
  let recovered = 0;
  for (let sector = 0; sector < sectors; sector += STEP) {
    const profile = source.copy();
    zeroSector(profile, sector * SECTOR_BYTES);
    profile.open();
    recovered += profile.notices.length;
    const fault = await faultOf(profile);
    if (fault) faults.push(`sector ${sector}: ${fault}`);
    profile.quit();
  }
  if (STEP === 1) console.log(`${sectors} sectors, ${recovered} recoveries, ${faults.length} faults`);
  expect(recovered).toBeGreaterThan(0);
  return faults;
}

test('with a copy that is up to date, no sector changes the top 10 or an export', LIMIT, async () => {
  const source = await smallProfile();
  const topTen = (profile) => profile.storage.records.top('4x4', 'moves');
  const [content, scores] = [await contentOf(source), topTen(source)];
  source.quit();
  const faults = await sweep(source, async (profile) => {
    if (!isDeepStrictEqual(topTen(profile), scores)) return 'a wrong top 10';
    return (await contentOf(profile)).join() !== content.join() && 'a wrong export';
  });
  expect(faults).toEqual([]);
});

test('with an older copy, no sector loses a game of it, or another without a word', LIMIT, async () => {
  const played = await smallProfile();
  const copied = (await contentOf(played)).slice(1);
  played.restart();
  for (let game = 0; game < 15; game++) played.finish(win(`later-${game}`, 400), 'Cy');
  const content = await contentOf(played);
  const faults = await sweep(played.copy(), async (profile) => {
    const lines = await contentOf(profile);
    if (lines.filter((line) => copied.includes(line)).join() !== copied.join())
      return 'a game of the copy is lost or has moved';
    const isWarned = profile.notices.some(({ isWhole }) => isWhole === false);
    return lines.join() !== content.join() && !isWarned && 'a loss is not told';
  });
  expect(faults).toEqual([]);
});
