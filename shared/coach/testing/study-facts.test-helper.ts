import { assert } from 'vitest';
import { shortestStopMs } from '../review/pace.ts';
import type { Board, Direction } from '../../puzzle/board.ts';
import type { MeasuredStage } from '../review/measured-stages.ts';
import {
  allTiles,
  byLesson,
  home,
  partMove,
  playUntil,
  positions,
  type TestGame,
} from './study-games.test-helper.ts';
import type { Study } from '../review/study.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const key = ({ tiles }: Board): string => tiles.join();

/** Throws at the first claim of a study that is not true of the game. */
export function checkFacts(game: TestGame, study: Study): void {
  const { start, moves, delays, coached = '' } = game;
  const { stages, findings, lead, practices } = study;
  const boards = positions(start, moves);
  const firstHome = (tiles: readonly number[], from = 0): number =>
    boards.findIndex((board, at) => at >= from && home(board, tiles));
  const coachedIn = ({ from, to }: { from: number; to: number }): number =>
    coached.slice(from, to).replaceAll('.', '').length;
  const rowOf = (tile: number): number => Math.ceil(tile / start.width);
  const columnOf = (tile: number): number => ((tile - 1) % start.width) + 1;
  const methodWay = (board: Board, { kind, top, left, wanted }: MeasuredStage): Direction[] =>
    playUntil(
      board,
      (now) => {
        const row = wanted.filter((tile) => rowOf(tile) === top + 1);
        const done = top + Number(kind === 'fringe' && home(now, row));
        const isColumn = done > top || kind === 'columns' || kind === 'left';
        return partMove(now, done, left, isColumn && start.height - done > 2);
      },
      [...wanted],
    );
  const reaches = (board: Board, way: readonly Direction[], tiles: readonly number[]): boolean =>
    home(positions(board, way).at(-1)!, tiles);

  assert.equal(study.moves, moves.length);
  assert.equal(study.coached, coachedIn({ from: 0, to: moves.length }));
  assert.equal(study.method, playUntil(start, byLesson).length);

  const stopMs = shortestStopMs(delays);
  const isPause = (ms: number): boolean => ms >= stopMs;
  const steady = delays.slice(1).filter((ms) => !isPause(ms));
  const pace = Math.max(1, sum(steady) / steady.length || 0);

  const done: number[] = [];
  for (const [index, stage] of stages.entries()) {
    const { kind, first, last, from, to, shorter, extra } = stage;
    const isIn = (tile: number): boolean => {
      if (kind === 'fringe') return rowOf(tile) === first || columnOf(tile) === last;
      const line = (['rows', 'top', 'bottom'].includes(kind) ? rowOf : columnOf)(tile);
      return kind !== 'sort' && line >= first && line <= last;
    };
    const goal = allTiles(start).filter((tile) => !done.includes(tile) && isIn(tile));
    assert.deepEqual([stage.wanted, stage.finished], [goal, done]);
    done.push(...goal);
    const isSorted = ({ tiles }: Board): boolean =>
      stages[1].wanted.every((tile) => [0, ...stages[1].wanted].includes(tiles[tile - 1]));
    const end = kind === 'sort' ? boards.findIndex(isSorted) : firstHome(done);
    assert.deepEqual([from, to], [index > 0 ? stages[index - 1].to : 0, end]);
    assert.deepEqual([stage.moves, stage.timeMs], [to - from, sum(delays.slice(from, to))]);
    assert.equal(stage.coached, coachedIn(stage));
    assert.equal(stage.method, methodWay(boards[from], stage).length, 'the method of a stage');
    if (shorter) assert(shorter.length < to - from && reaches(boards[from], shorter, done));
    if (shorter && kind === 'sort') assert(isSorted(positions(start, shorter).at(-1)!));
    assert(extra >= 0 && extra <= to - from - (shorter?.length ?? to - from), 'spare moves without a way');
    assert.equal(stage.pausedMs, stage.coached > 0 ? 0 : sum(delays.slice(from, to).filter(isPause)));
    assert.equal(stage.costMs, Math.round(extra * pace) + stage.pausedMs);
    if (stage.steps.length > 0) assert.equal(sum(stage.steps.map((step) => step.to - step.from)), to - from);
  }
  assert.equal(sum(stages.map((stage) => stage.moves)), moves.length);

  for (const [index, finding] of findings.entries()) {
    const { from, to } = finding;
    assert.equal(coachedIn(finding), 0, 'a dictated move is faulted');
    assert(index === 0 || findings[index - 1].cost >= finding.cost);
    if (finding.kind === 'pause') {
      assert(finding.ms === delays[from] && isPause(finding.ms) && to === from + 1);
      assert.notEqual(boards[from].tiles.indexOf(finding.tile), boards[to].tiles.indexOf(finding.tile));
      assert.notEqual(finding.tile, 0);
    } else if (finding.kind === 'circle') {
      const all = [finding, ...finding.others];
      for (const each of all)
        assert(
          each.to - each.from >= 4 && key(boards[each.from]) === key(boards[each.to]) && !coachedIn(each),
        );
      assert.equal(finding.cost, sum(all.map((each) => each.to - each.from)));
    } else if (finding.kind === 'broken-line') {
      const { wanted } = stages[finding.stage];
      assert(home(boards[from], wanted) && to > from + 1 && to === firstHome(wanted, from + 1));
    } else if (finding.kind === 'lone-corner') {
      const { wanted } = stages[finding.stage];
      assert.deepEqual(
        wanted.filter((tile) => !home(boards[from], [tile])),
        [finding.tile],
      );
      assert.deepEqual([finding.tile, to], [wanted.at(-1), firstHome(wanted, from)]);
    } else {
      const stage = stages[finding.stage];
      assert(from === stage.from && to === stage.to && to - from >= stage.method + 6);
    }
  }

  const costs = stages.map(({ costMs }) => costMs);
  if ('stage' in lead) {
    const { costMs, extra, pausedMs, moves: played, method } = stages[lead.stage];
    assert.equal(costMs, Math.max(...costs), 'the costliest stage');
    if (lead.kind === 'time') assert(lead.pausedMs === pausedMs && pausedMs > 0);
    else assert(extra >= 4 && (lead.kind === 'over-possible' || played >= method + 4));
  } else if (lead.kind !== 'by-coach') assert.equal(findings.length > 0, lead.kind === 'finding');

  const fixed = practices.map(({ drill }) => stages.findIndex(({ wanted }) => wanted[0] === drill.wanted[0]));
  assert(practices.length <= 3 && new Set(fixed).size === practices.length, 'two fixes share a goal');
  assert(fixed.every((stage, index) => index === 0 || costs[fixed[index - 1]] >= costs[stage]));
  for (const { drill, before, way } of practices) {
    const wanted = [...drill.finished, ...drill.wanted];
    const to = firstHome(wanted);
    assert(key(boards[to - before]) === key(drill.start), 'the start of a fix');
    assert(home(drill.start, drill.finished) && coachedIn({ from: to - before, to }) === 0);
    assert(way.length < before && reaches(drill.start, way, wanted), 'a fix cannot be beaten');
  }
}
