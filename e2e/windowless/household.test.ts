import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportBackup } from '../../main/backup/export.ts';
import { sameName, STAND_IN } from '../../shared/players.ts';
import { TILE_SETS } from '../../shared/settings.ts';
import { useWindowlessApps, WindowlessApp } from './app.test-helper.ts';
import { Model } from './household-model.test-helper.ts';

// For a long run: MODEL_RUNS=2000 MODEL_SEED=1 npm run test:unit -- windowless/household
const RUNS = Number(process.env.MODEL_RUNS ?? 25);
const SEED = Number(process.env.MODEL_SEED ?? 15);

const NAMES = ['Ann', 'ann', 'Bob', 'Bbo', 'Cy', 'Оля', 'ОЛЯ'];
const SMALL = { size: { width: 3, height: 2 } };
const RELEASED_BACKUP = fs.readFileSync(new URL('../fixtures/backup-v2.jsonl', import.meta.url));

useWindowlessApps();

/** One run: the app, the model that it must agree with, and what a lock leaves open. */
class Run {
  model: Model;
  /** While the database is locked: what it holds, and so what a kill leaves. */
  stored: Model | undefined;
  /** The player's stored game, while the stand-in has another on screen. */
  unseen: Model['current']['game'];
  backups = [RELEASED_BACKUP];

  constructor(readonly app: WindowlessApp) {
    this.model = Model.of(app.profile);
  }

  get isStandIn() {
    return this.app.state.players.id.get() === STAND_IN.id;
  }

  player(pick: number) {
    return this.model.players[pick % this.model.players.length];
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
    this.#noteUnseen();
  }

  afterStart() {
    if (this.stored) {
      // A win that never reached the database may still be in the top 10, and then its game is over.
      const { current } = this.stored;
      if (current.game && this.app.profile.records.scoreOf(current.game.id)) current.game = undefined;
      this.model = this.stored.copy();
    }
    this.unseen = undefined;
    this.#noteUnseen();
  }

  check() {
    const { app, model } = this;
    const { players, settings, session } = app.state;
    if (!app.isLocked) expect(Model.of(app.profile).sorted()).toEqual(model.sorted());
    if (this.isStandIn) return;
    expect(players.current.get()).toMatchObject({ id: model.playing, name: model.current.name });
    expect(settings.get().tileSet).toBe(model.current.tileSet);
    const onScreen = session.isUnderWay.get() ? { id: app.game.id, moves: app.game.moves } : undefined;
    if (!app.game.won) expect(onScreen).toEqual(model.current.game);
  }

  #noteUnseen() {
    const { current } = this.model;
    if (!this.app.isLocked || !current.game || current.game.id === this.app.game.id) return;
    this.unseen = current.game;
    current.game = undefined;
  }
}

const STEPS: Record<string, (run: Run, pick: number, other: number) => Promise<unknown>> = {
  async move(run, pick) {
    await run.toBoard();
    await run.app.move(1 + (pick % 7));
    run.model.current.game = { id: run.app.game.id, moves: run.app.game.moves };
  },
  async newGame(run, pick) {
    const { app, model } = run;
    await run.toBoard();
    app.dialogs.agrees = pick % 3 > 0;
    const before = app.game.id;
    await app.does(app.state.dealer.deal(SMALL));
    if (app.game.id !== before) model.current.game = undefined;
  },
  async win(run) {
    await run.toBoard();
    await run.app.win();
    expect(run.app.state.wins.onScreen.get().score.id).toBe(run.app.game.id);
    run.model.current.wins.push(run.app.game.id);
    run.model.current.game = undefined;
  },
  async sign(run, pick) {
    await STEPS.win(run);
    const [name, win] = [NAMES[pick % NAMES.length], run.app.state.wins.latest.get()];
    await run.decides(
      ({ wins }) => wins.sign(win, name),
      (model) => {
        if (model.players.length === 1 && !model.current.name) model.current.name = name;
        const signer = model.named(name) ?? model.add(run.idOf(name), name, model.current.tileSet);
        model.give(win.score.id, signer);
        model.playing = signer.id;
      },
    );
  },
  async giveScore(run, pick, other) {
    const [name, win] = [NAMES[pick % NAMES.length], run.player(other).wins[0]];
    if (!win) return;
    await run.decides(
      ({ players }) => players.giveScore(win, name),
      (model) => model.give(win, model.named(name) ?? model.add(run.idOf(name), name)),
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
    const [player, name] = [run.player(pick), NAMES[other % NAMES.length]];
    await run.decides(
      ({ players }) => players.rename(player.id, name),
      (model) => (model.named(name) ?? player) === player && (player.name = name),
    );
  },
  async merge(run, pick, other) {
    const [from, into] = [run.player(pick), run.player(other)];
    if (from !== into)
      await run.decides(
        () => run.app.removals.merge(from, into),
        (model) => model.merge(from, into),
      );
  },
  async remove(run, pick) {
    const player = run.player(pick);
    await run.decides(
      () => run.app.removals.remove('player', player.id),
      (model) => {
        if (model.players.length === 1) return;
        model.remove(player);
        if (!model.current) model.playing = run.app.state.players.id.get();
      },
    );
  },
  async setting(run, pick) {
    const tileSet = TILE_SETS[pick % TILE_SETS.length];
    await run.app.does(run.app.state.settings.change({ tileSet }));
    if (!run.isStandIn) run.model.current.tileSet = tileSet;
  },
  async progress({ app, model }, pick, other) {
    const [key, value] = [`chapter${pick % 2}`, 1 + (other % 9)];
    await app.does(app.state.players.advance(key, value));
    model.current.progress[key] = Math.max(value, model.current.progress[key] ?? 0);
  },
  async solve({ app, model }) {
    const figures = { session: 1, timeMs: 900, moves: 9, isDnf: false, boards: [], splits: [] };
    const solve = { id: crypto.randomUUID(), event: 'single', size: '3x2', ...figures };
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
    const merged = await app.bridge.commitImport({ settings: names, game: names });
    expect(merged.ok).toBe(!app.isLocked);
    if (!merged.ok) return;
    await app.does(app.state.players.show(merged.value.household));

    const after = (run.model = Model.of(app.profile));
    const allWins = after.players.flatMap(({ wins }) => wins);
    const theirWins = String(bytes).matchAll(/"type":"game","id":"([^"]+)".*"outcome":"(?!abandoned)/g);
    expect(allWins).toEqual(expect.arrayContaining(Array.from(theirWins, ([, id]) => id)));
    expect(
      after.players.filter(
        ({ name }) => after.players.filter((each) => sameName(each.name, name)).length > 1,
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
      if (offers.some(({ name }) => name === now.name)) continue;
      expect(now.tileSet).toBe(was.tileSet);
      if (was.game && !allWins.includes(was.game.id)) expect(now.game).toEqual(was.game);
    }
  },
  async lock(run, pick) {
    const { app, model } = run;
    if (!app.isLocked) {
      run.stored = model.copy();
      return app.lock();
    }
    app.dialogs.agrees = pick % 2 === 0;
    app.dialogs.asked = [];
    await app.unlock();
    const mustChoose = run.unseen && model.current.game;
    expect(app.dialogs.asked).toEqual(mustChoose ? ['Two games are under way'] : []);
    if (run.unseen && !(mustChoose && app.dialogs.agrees)) model.current.game = run.unseen;
    run.stored = run.unseen = undefined;
  },
  async kill(run) {
    await run.app.kill();
    run.afterStart();
  },
  async restart(run) {
    const { app, model, stored } = run;
    const isAnythingUnsaved =
      stored && !run.unseen && JSON.stringify(stored.sorted()) !== JSON.stringify(model.sorted());
    const question = app.profile.unsaved();
    if (isAnythingUnsaved)
      expect(question).toMatchObject({ wins: model.current.wins.length - stored.current.wins.length });
    if (!stored) expect(question).toBeUndefined();
    await app.restart();
    run.afterStart();
  },
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS), 'move', 'sign', 'switch', 'lock'),
  fc.nat(999),
  fc.nat(999),
);

test('no ordinary act loses what is a player’s', { timeout: RUNS * 10_000 }, async () => {
  const agreesWithModel = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 50, size: 'max' }),
    async (steps) => {
      const app = await WindowlessApp.start();
      try {
        await app.does(app.state.dealer.deal(SMALL));
        const run = new Run(app);
        for (const [name, pick, other] of steps) {
          await STEPS[name](run, pick, other);
          run.check();
        }
        if (app.isLocked) await STEPS.lock(run, 0);
        await STEPS.restart(run);
        run.check();
      } finally {
        app.discard();
      }
    },
  );
  await fc.assert(agreesWithModel, { numRuns: RUNS, seed: SEED });
});
