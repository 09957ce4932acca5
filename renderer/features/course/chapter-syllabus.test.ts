import { signal } from '@lit-labs/signals';
import { expect, test } from 'vitest';
import { drillFigures, methodWay } from '../../../shared/coach/drill.ts';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { Navigation } from '../../state/navigation.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { ChapterSyllabus } from './chapter-syllabus.ts';
import { DrillRun } from './drill-run.ts';

const solver = new Solver();

function open(chapter, done = {}) {
  const dialogs = new Dialogs();
  const navigation = new Navigation(dialogs);
  navigation.open({ page: 'drill', chapter });
  const run = new DrillRun(navigation, dialogs, {
    run: async (_, [drill]) => finish(drillFigures(solver, drill)),
  });
  const progress = signal(done);
  const advance = (key, value) =>
    progress.set({ ...progress.get(), [key]: Math.max(value, progress.get()[key] ?? 0) });
  const syllabus = new ChapterSyllabus(chapter, run, { progress, advance }, navigation);
  async function solve() {
    await Promise.resolve();
    const drill = run.drill.get();
    for (const move of methodWay(drill, run.session.game.get().board)) run.session.slide(move);
    return syllabus.conclude();
  }
  return { syllabus, run, progress, navigation, solve };
}

test('a chapter leads through its stages, and three successes pass it', async () => {
  const { syllabus, navigation, solve } = open('oneTile');
  const stages = [];
  while (navigation.top.get().chapter === 'oneTile') {
    stages.push(syllabus.stage());
    (await solve()).next.go();
  }
  expect(stages.join()).toBe('watch,watch,watch,marks,marks,marks,own,own,own');
  expect(navigation.top.get().chapter).toBe('rowEnd');
});

test('a drill that was shown is no success, nor is it when done again', async () => {
  const { run, progress, solve } = open('oneTile', { 'oneTile-own': 1 });
  run.step();
  (await solve()).next.go();
  await solve();
  expect(progress.get()['oneTile-own']).toBe(1);
});
