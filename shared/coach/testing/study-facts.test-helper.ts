import { assert } from 'vitest';
import { shortestStopMs } from '../review/pace.ts';
import type { Board, Direction } from '../../puzzle/board.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import type { Finding } from '../review/findings.ts';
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
  const { stages, findings, success, lesson } = study;
  const boards = positions(start, moves);
  const firstHome = (tiles: readonly number[], from = 0): number =>
    boards.findIndex((board, at) => at >= from && home(board, tiles));
  const coachedIn = ({ from, to }: Span): number => coached.slice(from, to).replaceAll('.', '').length;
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
  assert.equal(study.goal, playUntil(start, byLesson).length);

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
    assert.equal(stage.goal, methodWay(boards[from], stage).length, 'the method of a stage');
    if (shorter) assert(shorter.length < to - from && reaches(boards[from], shorter, done));
    if (shorter && kind === 'sort') assert(isSorted(positions(start, shorter).at(-1)!));
    const over = Math.max(0, to - from - stage.coached - (shorter?.length ?? to - from));
    assert(extra === over || stages.every((each) => each.extra === 0), 'the extra moves are scaled');
    const ownDelays = delays.filter((_, at) => at >= from && at < to && !coachedIn({ from: at, to: at + 1 }));
    assert.equal(stage.pausedMs, sum(ownDelays.filter(isPause)));
    assert.equal(stage.costMs, Math.round(extra * pace) + stage.pausedMs);
    if (stage.steps.length > 0) assert.equal(sum(stage.steps.map((step) => step.to - step.from)), to - from);
  }
  assert.equal(sum(stages.map((stage) => stage.moves)), moves.length);

  const ownIn = (span: Span): number => span.to - span.from - coachedIn(span);
  const spansOf = (finding: Finding): Span[] =>
    finding.kind === 'circle' ? [finding, ...finding.others] : [finding];
  const meet = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
  assert(findings.every(({ cost }, index) => index === 0 || findings[index - 1].cost >= cost));
  const detours = findings.filter(({ kind }) => kind !== 'pause' && kind !== 'long-way').flatMap(spansOf);
  assert(
    detours.every((a) => detours.every((b) => a === b || !meet(a, b))),
    'one mistake is two findings',
  );

  for (const finding of [...findings, ...(lesson ? [lesson.finding] : [])]) {
    const { from, to } = finding;
    assert(ownIn(finding) > 0, 'only dictated moves are faulted');
    if (finding.kind === 'pause') {
      assert(finding.ms === delays[from] && isPause(finding.ms) && to === from + 1);
      assert.notEqual(boards[from].tiles.indexOf(finding.tile), boards[to].tiles.indexOf(finding.tile));
      assert.notEqual(finding.tile, 0);
    } else if (finding.kind === 'circle') {
      const all = spansOf(finding);
      for (const each of all) assert(ownIn(each) >= 4 && key(boards[each.from]) === key(boards[each.to]));
      assert.equal(finding.cost, sum(all.map(ownIn)));
    } else if (finding.kind === 'broken-line') {
      const { wanted } = stages[finding.stage];
      assert(home(boards[from], wanted) && to > from + 1 && to === firstHome(wanted, from + 1));
      assert.equal(ownIn({ from, to: from + 1 }), 1, 'the coach broke the line');
    } else if (finding.kind === 'lone-corner') {
      const { wanted } = stages[finding.stage];
      assert.deepEqual(
        wanted.filter((tile) => !home(boards[from], [tile])),
        [finding.tile],
      );
      assert.deepEqual([finding.tile, to], [wanted.at(-1), firstHome(wanted, from)]);
      assert(finding.first === wanted.at(-2) && home(boards[finding.trappedAt], wanted.slice(0, -1)));
      assert(
        !findings.some((other) => other.kind === 'long-way' && meet(other, finding)),
        'a trap is a long way too',
      );
    } else {
      const stage = stages[finding.stage];
      assert(from === stage.from && to === stage.to);
      assert(ownIn(stage) >= (finding.kind === 'long-way' ? stage.goal + 6 : stage.shorter!.length + 4));
    }
  }

  if (success) {
    const { from, to, goal } = success;
    assert(to - from <= goal && coachedIn(success) === 0, 'a false success');
    assert(!detours.some((detour) => meet(detour, success)), 'a mistake is praised');
    const stage = stages.find((each) => from < each.to)!;
    const wanted = 'stage' in success ? stage.wanted : success.tiles;
    assert(home(boards[to], wanted) && to <= stage.to);
    if ('stage' in success) assert.deepEqual([stages[success.stage], goal], [stage, stage.goal]);
    else assert(goal <= methodWay(boards[from], stage).length);
  }

  assert(lesson || findings.every(({ kind }) => kind === 'pause'), 'a mistake without a lesson');
  if (lesson) {
    const { drill, before, way } = lesson.practice;
    const wanted = [...drill.finished, ...drill.wanted];
    assert(key(boards[firstHome(wanted) - before]) === key(drill.start), 'the start of the practice');
    assert(home(drill.start, drill.finished) && way.length <= before && reaches(drill.start, way, wanted));
    const { kind, from, to } = lesson.finding;
    if (kind.endsWith('-way') && stages.find((each) => from < each.to)!.kind !== 'sort')
      assert(
        lesson.better.length < to - from && reaches(boards[from], lesson.better, wanted),
        'a false picture',
      );
  }
}
