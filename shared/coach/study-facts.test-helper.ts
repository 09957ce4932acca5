import { assert } from 'vitest';
import type { Board } from '../puzzle/board.ts';
import { finish } from '../solver/search.ts';
import type { Solver } from '../solver/solver.ts';
import { shortestWay } from './drill.ts';
import type { Stage } from './stages.ts';
import {
  allTiles,
  byLesson,
  home,
  partMove,
  playUntil,
  positions,
  type TestGame,
} from './study-games.test-helper.ts';
import type { Study } from './study.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const key = ({ tiles }: Board): string => tiles.join();

/** Throws at the first claim of a study that is not true of the game. */
export function checkFacts(solver: Solver, game: TestGame, study: Study): void {
  const { start, moves, delays, coached = '' } = game;
  const { stages, findings, lead, fixes } = study;
  const boards = positions(start, moves);
  const firstHome = (tiles: readonly number[], from = 0): number =>
    boards.findIndex((board, at) => at >= from && home(board, tiles));
  const isOwn = ({ from, to }: { from: number; to: number }): boolean =>
    !/[hs]/.test(coached.slice(from, to));
  const methodWay = (board: Board, { kind, top, left, goal }: Stage): ReturnType<typeof playUntil> =>
    playUntil(board, (now) => partMove(now, top, left, kind === 'columns' && start.height - top > 2), [
      ...goal,
    ]);

  assert.equal(study.moves, moves.length);
  assert.equal(study.method, playUntil(start, byLesson).length);

  const done: number[] = [];
  for (const [index, stage] of stages.entries()) {
    const { kind, first, last, from, to, shorter } = stage;
    const lineOf = (tile: number): number =>
      kind === 'rows' ? Math.ceil(tile / start.width) : ((tile - 1) % start.width) + 1;
    const goal = allTiles(start).filter(
      (tile) => !done.includes(tile) && lineOf(tile) >= first && lineOf(tile) <= last,
    );
    assert.deepEqual([stage.goal, stage.finished], [goal, done]);
    done.push(...goal);
    assert.deepEqual([from, to], [index > 0 ? stages[index - 1].to : 0, firstHome(done)]);
    assert.deepEqual([stage.moves, stage.timeMs], [to - from, sum(delays.slice(from, to))]);
    const method = methodWay(boards[from], stage);
    assert.equal(stage.method, method.length, 'the method of a stage');
    for (const way of [method, shorter ?? method]) assert(home(positions(boards[from], way).at(-1)!, done));
    assert(!shorter || shorter.length < to - from);
  }
  if (stages.length > 0) assert.equal(sum(stages.map((stage) => stage.moves)), moves.length);

  const pace = delays.slice(1).toSorted((a, b) => a - b)[(moves.length - 2) >> 1];
  const isPause = (ms: number): boolean => ms >= 1500 && ms >= 5 * pace;
  for (const [index, finding] of findings.entries()) {
    const { from, to } = finding;
    assert(isOwn(finding), 'a dictated move is faulted');
    assert(index === 0 || findings[index - 1].cost >= finding.cost);
    if (finding.kind === 'pause') {
      assert(finding.ms === delays[from] && isPause(finding.ms) && to === from + 1);
      assert.notEqual(boards[from].tiles.indexOf(finding.tile), boards[to].tiles.indexOf(finding.tile));
      assert.notEqual(finding.tile, 0);
    } else if (finding.kind === 'circle') {
      assert(to - from >= 4 && key(boards[from]) === key(boards[to]));
    } else if (finding.kind === 'broken-line') {
      const { goal } = stages[finding.stage];
      assert(home(boards[from], goal) && to > from + 1 && to === firstHome(goal, from + 1));
    } else if (finding.kind === 'lone-corner') {
      const { goal, kind } = stages[finding.stage];
      assert.deepEqual([kind, goal.filter((tile) => !home(boards[from], [tile]))], ['rows', [finding.tile]]);
      assert(finding.tile % start.width === 0 && isOwn({ from: from - 1, to }));
      assert.equal(to, firstHome(goal, from), 'the end of a trapped corner');
    } else {
      const stage = stages[finding.stage];
      assert(from === stage.from && to === stage.to && to - from >= stage.method + 6);
    }
  }

  const isTaught = ({ from, to }: Stage): boolean =>
    moves.slice(from, to).every((move, index) => move === byLesson(boards[from + index]));
  const costs = {
    'over-method': (stage: Stage): number => (isTaught(stage) ? 0 : stage.moves - stage.method),
    'over-possible': (stage: Stage): number =>
      stage.moves - Math.min(stage.method, stage.shorter?.length ?? Infinity),
    time: ({ from, to }: Stage): number => sum(delays.slice(from, to).filter(isPause)),
  };
  if ('stage' in lead) {
    const [cost, stage] = [costs[lead.kind], stages[lead.stage]];
    assert(isOwn(stage) && cost(stage) >= 4, `the lead ${lead.kind} faults nothing`);
    assert.equal(cost(stage), Math.max(...stages.filter(isOwn).map(cost)), 'the costliest stage');
    if (lead.kind === 'time') assert.equal(lead.pausedMs, cost(stage));
  } else assert.equal(findings.length > 0, lead.kind === 'finding');

  assert(fixes.length <= 3);
  for (const { drill, before } of fixes) {
    const wanted = [...drill.finished, ...drill.goal];
    const to = firstHome(wanted);
    const from = to - before;
    assert(before > 0 && key(boards[from]) === key(drill.start), 'the start of a fix');
    assert(home(drill.start, drill.finished) && isOwn({ from, to }));
    const hasLoop = new Set(boards.slice(from, to + 1).map(key)).size <= before;
    const stage = stages.find((each) => each.goal[0] === drill.goal[0]);
    if (hasLoop || (stage && methodWay(drill.start, stage).length < before)) continue;
    const way = finish(shortestWay(solver, drill, drill.start));
    assert(
      way.length < before && home(positions(drill.start, way).at(-1)!, wanted),
      'a fix cannot be beaten',
    );
  }
}
