import { freeName, sameName } from '../../shared/players.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import type { Profile } from '../../main/storage/profile.ts';

/** An unfinished game. The moves are those on all its boards. */
export interface Unfinished {
  id: string;
  place: string;
  moves: number;
}

/** The model tells a place from the record as far as it can, so that it shares no rule with the app. */
export function unfinishedOf({ record, kind }: SavedGame): Unfinished {
  const { id, day, picture, origin, start, log } = record;
  const rows = start.split('/');
  const moves = (kind.earlier ?? []).reduce(
    (sum, board) => sum + board.moves,
    log.match(/[UDLR]/g)?.length ?? 0,
  );
  if (kind.name === 'speed') return { id, moves, place: 'speed' };
  if (day) return { id, moves, place: `daily ${day} ${rows.length}x${rows.length}` };
  if (picture) return { id, moves, place: 'album' };
  return { id, moves, place: origin === 'custom' || origin === 'challenge' ? 'open' : 'ordinary' };
}

/** Gives those that have a move, in a form that can be compared. */
export function begun(games: readonly Unfinished[]) {
  return games.filter(({ moves }) => moves > 0).toSorted((a, b) => a.place.localeCompare(b.place));
}

/** All that a player would miss. */
export interface Belongings {
  id: string;
  name: string;
  tileSet: string;
  /** These are the unfinished games that have a move. */
  games: Unfinished[];
  wins: string[];
  solves: string[];
  progress: Record<string, number>;
}

/** A row of Recently removed. `age` counts the days of use since. */
export interface Mark {
  id: string;
  kind: string;
  subject: string;
  /** The wins that it took out of the top 10. */
  scores: string[];
  age: number;
}

/** The household as the manual describes it, with no files, requests or locks. */
export class Model {
  /** The removed ones are among these players and photos. */
  players: Belongings[] = [];
  photos: string[] = [];
  playing = '';
  marks: Mark[] = [];
  /** The wins that have left the top 10 by a removal, however long ago. */
  struckOff: string[] = [];

  static of({ database }: Profile) {
    return database.read(({ players, games, unfinished, solves, progress, photos, removals }) => {
      const rows = [...games.batches()].flat().map(({ row }) => row);
      const belongings = players.everyone().map(({ id, name }) => {
        return {
          id,
          name,
          tileSet: players.settingsOf(id).tileSet ?? 'ivory',
          games: begun(unfinished.of(id).map(unfinishedOf)),
          wins: rows.filter((row) => row.playerId === id && row.outcome !== 'abandoned').map((row) => row.id),
          solves: solves.allOf(id).map((solve) => solve.id),
          progress: { ...progress.of(id) },
        };
      });
      const marks = removals.all().map(({ id, kind, subject, games: ids, days }) => ({
        id,
        kind,
        subject,
        scores: kind === 'score' || kind === 'table' ? ids.toSorted() : [],
        age: days.length - 1,
      }));
      return Object.assign(new Model(), {
        players: belongings,
        photos: photos.all().map(({ id }) => id),
        playing: players.playing().id,
        marks,
        struckOff: rows.filter((row) => row.removed).map((row) => row.id),
      });
    });
  }

  get current() {
    return this.withId(this.playing);
  }

  get present() {
    return this.players.filter(({ id }) => !this.isRemoved('player', id));
  }

  isRemoved(kind: string, subject: string) {
    return this.marks.some((mark) => mark.kind === kind && mark.subject === subject);
  }

  withId(id: string) {
    return this.players.find((player) => player.id === id);
  }

  named(name: string) {
    return this.present.find((player) => sameName(player.name, name));
  }

  copy() {
    return Object.assign(new Model(), structuredClone(this));
  }

  /** In a form that can be compared. */
  sorted() {
    const players = this.players
      .map((each) => ({
        ...each,
        games: begun(each.games),
        wins: each.wins.toSorted(),
        solves: each.solves.toSorted(),
      }))
      .toSorted((a, b) => a.id.localeCompare(b.id));
    const { photos, playing, marks } = this;
    return { players, photos, playing, marks, struckOff: this.struckOff.toSorted() };
  }

  add(id: string, name: string, tileSet = 'ivory') {
    this.players.push({ id, name, tileSet, games: [], wins: [], solves: [], progress: {} });
    return this.withId(id);
  }

  gameIn(place: string, player = this.current) {
    return player.games.find((game) => game.place === place);
  }

  endGameIn(place: string) {
    this.current.games = this.current.games.filter((game) => game.place !== place);
  }

  give(win: string, to: Belongings) {
    for (const results of ['wins', 'solves']) {
      const giver = this.players.find((player) => player[results].includes(win));
      if (!giver) continue;
      giver[results] = giver[results].filter((id) => id !== win);
      to[results].push(win);
    }
  }

  /** Returns the way to undo it. */
  merge(from: Belongings, into: Belongings) {
    const before = this.copy();
    into.games.push(...from.games.filter(({ place }) => !this.gameIn(place, into)));
    into.wins.push(...from.wins);
    into.solves.push(...from.solves);
    for (const [key, value] of Object.entries(from.progress))
      into.progress[key] = Math.max(value, into.progress[key] ?? 0);
    if (this.playing === from.id) this.playing = into.id;
    this.players = this.players.filter((other) => other !== from);
    return (model: Model) => model.#undoMerge(before, from.id, into.id);
  }

  #undoMerge(before: Model, fromId: string, intoId: string) {
    const from = structuredClone(before.withId(fromId));
    const into = this.withId(intoId);
    const intoBefore = before.withId(intoId);
    from.name = freeName(this.present, from.name);
    for (const results of ['wins', 'solves']) {
      from[results] = from[results].filter((id) => into[results].includes(id));
      into[results] = into[results].filter((id) => !from[results].includes(id));
    }
    // A game that the merge ended comes back, and one that it moved comes back as it stands.
    from.games = from.games.flatMap((game) =>
      this.gameIn(game.place, intoBefore) ? game : into.games.filter(({ id }) => id === game.id),
    );
    into.games = into.games.filter((game) => !from.games.includes(game));
    for (const [key, value] of Object.entries(from.progress)) {
      if (into.progress[key] !== value) continue;
      if (key in intoBefore.progress) into.progress[key] = intoBefore.progress[key];
      else delete into.progress[key];
    }
    this.players.push(from);
    if (before.playing === fromId) this.playing = fromId;
  }

  remove(id: string, kind: string, subject: string, scores: string[] = []) {
    this.marks.push({ id, kind, subject, scores: scores.toSorted(), age: 0 });
    this.struckOff.push(...scores);
  }

  restore(mark: Mark) {
    const player = mark.kind === 'player' && this.withId(mark.subject);
    if (player) player.name = freeName(this.present, player.name);
    this.struckOff = this.struckOff.filter((id) => !mark.scores.includes(id));
    this.marks = this.marks.filter(({ id }) => id !== mark.id);
  }

  deleteForGood({ id, kind, subject }: Mark) {
    const without = (ids: string[]) => ids.filter((other) => other !== subject);
    this.marks = this.marks.filter((mark) => mark.id !== id);
    if (kind === 'photo') this.photos = without(this.photos);
    if (kind === 'player') this.players = this.players.filter((player) => player.id !== subject);
    for (const player of kind === 'solve' ? this.players : []) {
      player.solves = without(player.solves);
      player.wins = without(player.wins);
    }
    this.struckOff = this.struckOff.filter((win) => this.players.some(({ wins }) => wins.includes(win)));
  }

  passDay() {
    for (const mark of this.marks) if (++mark.age > 30) this.deleteForGood(mark);
  }
}
