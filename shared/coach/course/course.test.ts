import { expect, it } from 'vitest';
import { areHome } from '../../puzzle/board.ts';
import { isSolvable } from '../../puzzle/validity.ts';
import { seededRandom } from '../../random.ts';
import { CHAPTERS, chapterStars, generateDrill, TRAINER_DRILLS, SUCCESSES_TO_PASS } from './course.ts';
import { isMet } from '../method/drill.ts';

it.each([...CHAPTERS, ...TRAINER_DRILLS])('sets %s drills that are solvable and not yet done', (chapter) => {
  const random = seededRandom(20);
  const drills = Array.from({ length: 30 }, (_, turn) => generateDrill(chapter, turn, random));
  for (const drill of drills) {
    expect(drill.start.tiles.toSorted((a, b) => a - b)).toEqual([...drill.start.tiles.keys()]);
    expect(isSolvable(drill.start)).toBe(true);
    expect(isMet(drill, drill.start)).toBe(false);
    expect(areHome(drill.start, drill.finished)).toBe(true);
  }
  expect(new Set(drills.map(({ start }) => start.tiles.join())).size).toBeGreaterThan(3);
});

it.each([
  ['oneTile', 'the corner tile', (_, wanted) => wanted[0] === 1],
  ['oneTile', 'a tile beside a finished one', (_, wanted) => wanted[0] === 2],
  ['oneTile', 'a tile below a finished row', (_, wanted) => wanted[0] === 6],
  ['rowEnd', 'both tiles away', (tiles) => tiles.indexOf(3) > 3 && tiles.indexOf(4) > 3],
  ['rowEnd', 'the trapped corner', (tiles) => tiles[2] === 3 && tiles[7] === 4],
  ['rowEnd', 'a swapped pair', (tiles) => tiles[2] === 4 && tiles[3] === 3],
  ['columns', 'the first column', (tiles, wanted) => wanted[0] === 9 && tiles[8] !== 13],
  ['columns', 'the second column', (_, wanted) => wanted[0] === 10],
  ['columns', 'a swapped pair', (tiles) => tiles[8] === 13 && tiles[12] === 9],
  ['lastThree', 'a turn one way', (tiles) => tiles[10] === 12],
  ['lastThree', 'a turn the other way', (tiles) => tiles[10] === 15],
])('cannot pass %s without meeting %s', (chapter, _, isCase) => {
  const random = seededRandom(21);
  for (let first = 0; first < 9; first++) {
    const drills = Array.from({ length: SUCCESSES_TO_PASS }, (_, turn) =>
      generateDrill(chapter, first + turn, random),
    );
    expect(drills.some(({ start, wanted }) => isCase(start.tiles, wanted))).toBe(true);
  }
});

it.each([
  [{}, 0],
  [{ 'rowEnd-stars': 1 }, 2],
  [{ 'rowEnd-stars': 2 }, 3],
  [{ 'rowEnd-stars': 3, 'rowEnd-best': 1 }, 3],
  [{ 'rowEnd-best': 2 }, 2],
])('shows %j as %i stars', (progress, stars) => expect(chapterStars(progress, 'rowEnd')).toBe(stars));
