import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { exportBackup } from '../../main/backup/export.ts';
import { withDatabase } from '../../main/storage/files/database-file.ts';
import { sameName } from '../../shared/players.ts';
import { TILE_SETS } from '../../shared/settings.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';
import { CARDS, NEW_GAMES, SMALL } from './doors.test-helper.ts';
import { begun, Model, unfinishedOf } from './household-model.test-helper.ts';

// The long run is `npm run soak:household`.
const RUNS = Number(
  process.env.MODEL_RUNS ?? (process.env.npm_lifecycle_event?.startsWith('soak:') ? 600 : 25),
);
const SEED = Number(process.env.MODEL_SEED ?? 15);

const NAMES = ['Ann', 'ann', 'Bob', 'Bbo', 'Cy', 'Оля', 'ОЛЯ'];
const DAY_MS = 86_400_000;
const RELEASED_BACKUP = fs.readFileSync(new URL('../fixtures/backup-v2.jsonl', import.meta.url));

useWindowlessApps();

const oneOf = <Item>(items: Item[], pick: number) => items[pick % items.length];

/** One run: the app, the model that it must agree with, and what a lock leaves open. */
class Run {
  model: Model;
  /** While the database is locked: what it holds, and so what a kill leaves. */
  stored: Model | undefined;
  backups = [RELEASED_BACKUP];
  /** What each notice's Undo does to the model, by the notice's key. */
  undoes: Record<string, (model: Model) => unknown> = {};

  constructor(readonly app: WindowlessApp) {
    this.model = Model.of(app.profile);
  }

  player(pick: number) {
    return oneOf(this.model.present, pick);
  }

  /** Removes a thing that is there. `scores` are the wins that leave the top 10 with it. */
  async removes(kind: string, subject: string | undefined, scores?: string[]) {
    if (!subject || (kind !== 'table' && this.model.isRemoved(kind, subject))) return;
    await this.decides(
      () => this.app.removals.remove(kind, subject),
      (model) => {
        const { id } = this.app.profile.database.read(({ removals }) => removals.all().at(-1));
        const hadTurn = subject === model.playing;
        model.remove(id, kind, subject, scores);
        if (hadTurn) model.playing = this.app.state.players.id.get();
        this.undoes.removal = (later) => {
          const mark = later.marks.find((each) => each.id === id);
          if (mark) later.restore(mark);
          if (mark && hadTurn) later.playing = subject;
        };
      },
    );
  }

  /** A Daily Puzzle that becomes practice by being given away leaves a mark of the player who had it. */
  give(win: string, to, wasRanked: boolean) {
    const { model, app } = this;
    const giver = model.players.find(({ wins }) => wins.includes(win));
    model.give(win, to);
    if (!wasRanked || this.rowOf(win).outcome !== 'practice') return;
    const { id } = app.profile.database.read(({ removals }) => removals.all().at(-1));
    model.remove(id, 'given', giver.id);
  }

  rowOf(game: string) {
    return this.app.profile.database.read(({ games }) => games.row(game));
  }

  /** Gives the wins on the small board that may be in its top 10. */
  competing() {
    const { model, app } = this;
    const rows = app.profile.database.read(({ games }) =>
      model.present.flatMap(({ wins }) => wins.map((id) => games.row(id))),
    );
    return rows
      .filter(({ size, outcome }) => size === '3x2' && (outcome ?? 'ranked') === 'ranked')
      .map(({ id }) => id)
      .filter((id) => !model.struckOff.includes(id) && !model.isRemoved('solve', id));
  }

  /** An act that a lock must refuse. `follow` is its effect on the model. */
  async decides(act, follow) {
    // Every such act is asked for on a page or in a dialog, which stops the game.
    this.app.state.session.pauseIfUnderWay();
    await this.app.does();
    expect(await this.app.does(act(this.app.state))).toBe(!this.app.isLocked);
    if (!this.app.isLocked) follow(this.model);
  }

  /** The app makes the ids, so the model learns a new player's from it. */
  idOf(name: string) {
    return this.app.state.players.all.get().find((player) => player.name === name).id;
  }

  /** Puts a board on screen, if a result is there. */
  async toBoard() {
    if (this.app.game.won) await this.app.does(this.app.state.dealer.next());
  }

  /** The game on screen has had a move. A speed attempt is stored as a solve from its first. */
  notePlay() {
    const { model, app } = this;
    const game = unfinishedOf(app.state.session.saved());
    const attempt = app.kind.name === 'speed' && (app.kind.earlier.at(0)?.game ?? game.id);
    if (attempt && !model.players.some(({ solves }) => solves.includes(attempt)))
      model.current.solves.push(attempt);
    model.endGameIn(game.place);
    if (!app.game.won) model.current.games.push(game);
  }

  /** Goes through a card or starts a new game. Only a new game may end one, in its own place, and not after a No. */
  async enter({ place, open }, isNewGame: boolean, agrees = true) {
    const { app, model } = this;
    const waiting = model.gameIn(place);
    app.dialogs.agrees = agrees;
    app.dialogs.asked = [];
    // Under a lock, it is unknown whether a new Daily Puzzle would be ranked.
    if (!(await app.does(open(app)))) return expect([app.isLocked, waiting]).toEqual([true, undefined]);
    const isAsked = app.dialogs.asked.length > 0;
    if (!isNewGame || !waiting) expect(isAsked).toBe(false);
    if (isAsked && !agrees) return;
    const game = unfinishedOf(app.state.session.saved());
    expect(game).toMatchObject(waiting && !isNewGame ? waiting : { place, moves: 0 });
    if (isNewGame) model.endGameIn(place);
    // An opened board waits even with no move, which the model does not follow.
    if (place === 'open') await STEPS.move(this, 0);
  }

  /** A speed event's boards have no score to give, and its solve is not made up by the model. */
  isOfEvent(id: string) {
    const { games, solves } = this.app.profile.database.read((tables) => tables);
    return games.row(id)?.origin === 'event' || solves.withId(id)?.solve.boards.length > 0;
  }

  afterStart() {
    if (this.stored) {
      // A win that never reached the database may still be in the top 10, and then its game is over.
      const { current } = this.stored;
      current.games = current.games.filter(({ id }) => !this.app.profile.records.scoreOf(id));
      current.wins = this.model.current.wins.filter(
        (id) => current.wins.includes(id) || this.app.profile.records.scoreOf(id),
      );
      this.model = this.stored.copy();
    }
    this.stored = undefined;
  }

  check() {
    const { app, model } = this;
    const { players, settings, unfinished } = app.state;
    if (!app.isLocked) {
      expect(Model.of(app.profile).sorted()).toEqual(model.sorted());
      const competing = this.competing();
      const top = app.profile.records.top('3x2', 'moves').map(({ id }) => id);
      expect(competing).toEqual(expect.arrayContaining(top));
      expect(top).toHaveLength(Math.min(10, competing.length));
      const attempt = app.state.unfinished.in('speed');
      const listed = attempt
        ? app.profile.database.read(({ solves }) => solves.of(model.playing, attempt.kind))
        : [];
      expect(listed.map(({ id }) => id)).not.toContain(
        attempt?.kind.earlier.at(0)?.game ?? attempt?.record.id,
      );
    }
    expect(new Set(players.all.get().map(({ id }) => id))).toEqual(
      new Set(model.present.map(({ id }) => id)),
    );
    expect(players.photos.get().map(({ id }) => id)).toEqual(
      model.photos.filter((id) => !model.isRemoved('photo', id)),
    );
    expect(players.current.get()).toMatchObject({ id: model.playing, name: model.current.name });
    expect(settings.get().tileSet).toBe(model.current.tileSet);
    expect(begun(unfinished.all().map(unfinishedOf))).toEqual(begun(model.current.games));
  }
}

const STEPS: Record<string, (run: Run, pick: number, other: number) => Promise<unknown>> = {
  async move(run, pick) {
    await run.toBoard();
    await run.app.move(1 + (pick % 7));
    run.notePlay();
  },
  async card(run, pick, other) {
    await run.enter(oneOf(Object.values(CARDS), pick), false);
    if (other % 4 > 0) await STEPS.move(run, other);
  },
  newGame: (run, pick, other) => run.enter(oneOf(Object.values(NEW_GAMES), other), true, pick % 3 > 0),
  /** In a relay it wins one board. */
  async win(run) {
    await run.toBoard();
    const { app, model } = run;
    const { id } = app.game;
    await app.win();
    if (app.kind.name !== 'speed') expect(app.state.wins.onScreen.get().score.id).toBe(id);
    model.current.wins.push(id);
    run.notePlay();
  },
  async sign(run, pick) {
    await run.toBoard();
    if (run.app.kind.name === 'speed') await run.enter(CARDS.ordinary, false);
    await STEPS.win(run);
    const name = NAMES[pick % NAMES.length];
    const win = run.app.state.wins.latest.get();
    const { app, model } = run;
    const wasRanked = win.game.origin === 'daily';
    expect(await app.does(app.state.wins.sign(win, name))).toBe(true);
    if (app.isLocked) await STEPS.lock(run);
    if (!model.current.name && !model.named(name)) model.current.name = name;
    const signer = model.named(name) ?? model.add(run.idOf(name), name, model.current.tileSet);
    run.give(win.score.id, signer, wasRanked);
    model.playing = signer.id;
  },
  async giveScore(run, pick, other) {
    const name = NAMES[pick % NAMES.length];
    const win = run.player(other).wins[0];
    if (!win || (!run.app.isLocked && run.isOfEvent(win))) return;
    const wasRanked = !run.app.isLocked && run.rowOf(win).origin === 'daily';
    await run.decides(
      ({ players }) => players.giveScore(win, name),
      (model) => run.give(win, model.named(name) ?? model.add(run.idOf(name), name), wasRanked),
    );
  },
  async switch(run, pick) {
    const { id } = run.player(pick);
    if (id !== run.model.playing)
      await run.decides(
        ({ players }) => players.switchTo(id),
        (model) => (model.playing = id),
      );
  },
  async rename(run, pick, other) {
    const player = run.player(pick);
    const name = NAMES[other % NAMES.length];
    await run.decides(
      ({ players }) => players.rename(player.id, name),
      (model) => (model.named(name) ?? player) === player && (player.name = name),
    );
  },
  async merge(run, pick, other) {
    const from = run.player(pick);
    const into = run.player(other);
    if (from === into) return;
    const meeting = from.games.filter(({ place }) => run.model.gameIn(place, into));
    const told = run.app.isLocked ? undefined : await run.app.state.players.gamesThatMeet(from.id, into.id);
    if (told)
      expect(told.map(({ ends }) => ends.moves).toSorted((a, b) => a - b)).toEqual(
        meeting.map(({ moves }) => moves).toSorted((a, b) => a - b),
      );
    await run.decides(
      () => run.app.removals.merge(from, into),
      (model) => (run.undoes.merge = model.merge(from, into)),
    );
  },
  async removePlayer(run, pick) {
    if (run.model.present.length > 1) await run.removes('player', run.player(pick).id);
  },
  async removeScores(run, pick) {
    const scores = run.app.isLocked ? [] : run.competing();
    if (scores.length === 0) return;
    const score = oneOf(scores, pick);
    await (pick % 3 > 0 ? run.removes('score', score, [score]) : run.removes('table', '3x2', scores));
  },
  async removeSolve(run, pick, other) {
    const solve = oneOf(run.player(pick).solves, other);
    if (solve && (run.app.isLocked || !run.isOfEvent(solve))) await run.removes('solve', solve);
  },
  /** Adding a removed photo again brings it back. */
  async photo(run, pick) {
    const { app, model } = run;
    if (pick % 2 === 0) return run.removes('photo', oneOf(model.photos, pick >> 1));
    if (app.isLocked) return;
    const { value: id } = await app.bridge.addPhoto({ jpeg: Uint8Array.of(pick % 3), crop: 0.5 });
    await app.does(app.state.players.refresh());
    if (!model.photos.includes(id)) model.photos.push(id);
    model.marks = model.marks.filter(({ subject }) => subject !== id);
  },
  async undo(run, pick) {
    const { notices } = run.app;
    const notice = oneOf(
      notices.shown.get().filter(({ undo }) => undo),
      pick,
    );
    if (notice) await run.decides(() => notices.undo(notice), run.undoes[notice.key]);
  },
  async restoreOrDelete(run, pick, other) {
    const { removals } = run.app;
    const mark = oneOf(run.model.marks, pick);
    const act = other % 3 > 0 ? 'restore' : 'deleteForGood';
    if (!mark) return;
    const isGiven = mark.kind === 'given' && !run.app.isLocked;
    const [given] = isGiven
      ? run.app.profile.database.read((ours) => ours.removals.withId(mark.id).games)
      : [];
    await run.decides(
      () => removals[act](mark.id),
      (model) => model[act](mark),
    );
    // The model does not follow who has tried a Daily Puzzle, which decides whether it goes back.
    const row = given && run.rowOf(given);
    if (row?.origin === 'daily') run.model.give(given, run.model.withId(row.playerId));
  },
  /** The game is used on one day or on thirty, with a year between some of them. */
  async days({ app, model }, pick) {
    if (app.isLocked) return;
    for (let day = 0; day < (pick % 2 ? 1 : 30); day++) {
      vi.setSystemTime(Date.now() + DAY_MS * (pick % 3 ? 1 : 365));
      await app.does(app.state.players.refresh());
      model.passDay();
    }
  },
  async setting(run, pick) {
    const tileSet = TILE_SETS[pick % TILE_SETS.length];
    await run.app.does(run.app.state.settings.change({ tileSet }));
    run.model.current.tileSet = tileSet;
  },
  async progress({ app, model }, pick, other) {
    const key = `chapter${pick % 2}`;
    const value = 1 + (other % 9);
    await app.does(app.state.players.advance(key, value));
    model.current.progress[key] = Math.max(value, model.current.progress[key] ?? 0);
  },
  async solve({ app, model }) {
    const figures = { session: 1, timeMs: 900, moves: 9, isDnf: false, boards: [], splits: [] };
    const win = model.current.wins.at(-1);
    const isFree =
      win && !model.players.some(({ solves }) => solves.includes(win)) && !model.isRemoved('solve', win);
    const solve = { id: isFree ? win : crypto.randomUUID(), event: 'single', size: '3x2', ...figures };
    await app.does(app.bridge.saveSolve({ player: app.state.players.id.get(), solve }));
    model.current.solves.push(solve.id);
  },
  async export({ app, backups }) {
    const path = join(app.folder, 'backup.jsonl');
    if (app.isLocked) return;
    await app.does(exportBackup(app.profile, path));
    backups.push(fs.readFileSync(path));
  },
  /** Who is matched with whom is main's own test. Here: nothing goes, but for the offers that are taken. */
  async import(run, pick, other) {
    const { app, model: before } = run;
    const bytes = run.backups[pick % run.backups.length];
    app.state.session.pauseIfUnderWay();
    await app.does(app.bridge.useDroppedFile(new Uint8Array(bytes)));
    const preview = await app.bridge.previewImport(undefined);
    if (!preview.ok) return expect(app.isLocked).toBe(true);
    const offers = preview.value.offers.filter((_, index) => (other >> index) % 2);
    const names = offers.map(({ player }) => player);
    const taken = offers.flatMap(({ games }) => games);
    const merged = await app.bridge.commitImport({ settings: names, games: taken.map(({ id }) => id) });
    expect(merged.ok).toBe(!app.isLocked);
    if (!merged.ok) return;
    await app.does(app.state.players.show(merged.value.household));

    // The model cannot tell whose the imported games would be.
    app.notices.dismiss('merge');
    const after = (run.model = Model.of(app.profile));
    const allWins = after.players.flatMap(({ wins }) => wins);
    const theirWins = String(bytes).matchAll(/"type":"game","id":"([^"]+)".*"outcome":"(?!abandoned)/g);
    expect(allWins).toEqual(expect.arrayContaining(Array.from(theirWins, ([, id]) => id)));
    expect(
      after.present.filter(
        ({ name }) => after.present.filter((each) => sameName(each.name, name)).length > 1,
      ),
    ).toEqual([]);
    for (const was of before.players) {
      const now = after.withId(was.id) ?? after.current;
      expect(now).toMatchObject({
        wins: expect.arrayContaining(was.wins),
        solves: expect.arrayContaining(was.solves),
      });
      for (const [key, value] of Object.entries(was.progress))
        expect(now.progress[key]).toBeGreaterThanOrEqual(value);
      // Several players of the backup can be one player here.
      const theirs = offers.filter(({ name }) => name === now.name);
      if (theirs.length === 0) expect(now.tileSet).toBe(was.tileSet);
      for (const game of was.games.filter(({ id }) => !allWins.includes(id))) {
        const there = after.gameIn(game.place, now);
        const took = theirs.flatMap(({ games }) => games).find(({ id }) => id === there?.id);
        if (!took) expect(there).toEqual(game);
        else if (there.id !== game.id) expect(took.replaces.moves).toBe(game.moves);
      }
    }
  },
  async lock(run) {
    const { app, model } = run;
    if (!app.isLocked) {
      run.stored = model.copy();
      return app.lock();
    }
    await app.unlock();
    run.stored = undefined;
  },
  async kill(run) {
    await run.app.kill();
    run.afterStart();
  },
  /** Only the last moves and settings may go with the -wal file. */
  async loseLog(run) {
    const { app, model } = run;
    if (app.isLocked) return;
    await app.kill((folder) => fs.rmSync(join(folder, 'games.sqlite-wal'), { force: true }));
    for (const { id, games, tileSet } of Model.of(app.profile).players)
      Object.assign(model.withId(id), { games, tileSet });
  },
  /** After Exit nothing is lost. After a kill, a loss is told, and is of nothing that the copy has. */
  async zeroSector(run, pick, other) {
    const { app, model } = run;
    if (app.isLocked) return;
    let copied: string[] = [];
    const spoil = (folder) => {
      const [path, copy] = ['games.sqlite', 'games.backup.sqlite'].map((name) => join(folder, name));
      const bytes = fs.readFileSync(path);
      const start = (pick * 512) % bytes.length;
      fs.writeFileSync(path, bytes.fill(0, start, start + 512));
      const query = 'SELECT id FROM logs UNION SELECT id FROM solves';
      if (fs.existsSync(copy))
        copied = withDatabase(copy, (database) => database.prepare(query).all()).map(({ id }) => id);
    };
    if (other % 2 === 0) return app.restart(spoil);
    await app.kill(spoil);
    if (!app.storageNotices.some(({ kind }) => kind === 'games-restored')) return;
    const resultsOf = ({ players }: Model) =>
      new Set(players.flatMap(({ wins, solves }) => [...wins, ...solves]));
    const isWhole = app.storageNotices.some((notice) => notice.isWhole);
    const kept = [...resultsOf(model)].filter((id) => isWhole || copied.includes(id));
    run.model = Model.of(app.profile);
    expect([...resultsOf(run.model)]).toEqual(expect.arrayContaining(kept));
  },
  async restart(run) {
    const { app, model, stored } = run;
    const isAnythingUnsaved = stored && JSON.stringify(stored.sorted()) !== JSON.stringify(model.sorted());
    const question = app.profile.unsaved();
    if (isAnythingUnsaved)
      expect(question).toMatchObject({ wins: model.current.wins.length - stored.current.wins.length });
    if (!stored) expect(question).toBeUndefined();
    await app.restart();
    run.afterStart();
  },
};

const step = fc.tuple(
  fc.constantFrom(
    ...Object.keys(STEPS),
    'card',
    'card',
    'card',
    'card',
    'move',
    'sign',
    'sign',
    'switch',
    'lock',
    'undo',
    'undo',
  ),
  fc.nat(999),
  fc.nat(999),
);

test('no ordinary act loses what is a player’s', { timeout: RUNS * 10_000 }, async () => {
  const agreesWithModel = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 50, size: 'max' }),
    async (steps) => {
      // It is noon, so that only the steps change the date.
      vi.setSystemTime(new Date().setHours(12));
      const app = await WindowlessApp.start();
      try {
        await app.does(app.state.dealer.deal(SMALL));
        const run = new Run(app);
        for (const [name, pick, other] of steps) {
          await STEPS[name](run, pick, other);
          run.check();
          // The other half of the steps leave the screen as it is, which may be on a result.
          if ((pick + other) % 2 > 0) await run.enter(oneOf(Object.values(CARDS), other >> 1), false);
          run.check();
        }
        if (app.isLocked) await STEPS.lock(run);
        await STEPS.restart(run);
        run.check();
      } finally {
        app.discard();
      }
    },
  );
  await fc.assert(agreesWithModel, { numRuns: RUNS, seed: SEED });
});
