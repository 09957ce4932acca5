import * as v from 'valibot';
import { ALBUM } from './album.ts';
import type { Level } from './solver/difficulty.ts';
import type { SizeKey } from './puzzle/board.ts';
import { type GameSetup, type Standing, standingOf } from './puzzle/game.ts';
import { countSchema, daySchema, gameRecordSchema, idSchema, sizeKeySchema } from './records/schemas.ts';
import { SPEED_EVENTS } from './speed/events.ts';

const { start, log } = gameRecordSchema.entries;
const levelSchema = v.picklist(['easy', 'medium']);

/** Restart has begun it again, as practice. */
const isRetry = v.optional(v.boolean());

/** A game gets its kind when it is dealt, and is saved with it. */
export const kindSchema = v.variant('name', [
  v.object({ name: v.literal('random') }),
  v.object({ name: v.literal('graded'), level: levelSchema }),
  // `restart` is the retry of an ordinary game. Format 3 also had `review`, which opens as a board given by text.
  v.object({ name: v.literal('given'), by: v.fallback(v.picklist(['text', 'restart']), 'text'), isRetry }),
  // `late`: dealt after its day.
  v.object({ name: v.literal('daily'), day: daySchema, attempt: v.picklist(['first', 'again', 'late']) }),
  v.object({ name: v.literal('race'), challenge: log }),
  // A drawing needs no `level`, as its place in the album fixes it.
  v.object({ name: v.literal('album'), picture: idSchema, level: v.optional(levelSchema) }),
  // One board of an attempt. `earlier` are its boards that are solved, each with the attempt's time on it.
  v.object({
    name: v.literal('speed'),
    event: v.picklist(SPEED_EVENTS),
    size: sizeKeySchema,
    sessionBegan: countSchema,
    earlier: v.array(v.object({ game: idSchema, start, moves: countSchema, splitMs: countSchema })),
    isRetry,
  }),
]);

export type Kind = v.InferOutput<typeof kindSchema>;
export type KindNamed<Name extends Kind['name']> = Extract<Kind, { name: Name }>;

/** What to deal after a game. `usual` goes by the player's settings, which also hold the choices of the last ordinary deal. */
export type NextDeal = 'usual' | 'ordinary' | 'samePicture' | 'nextPicture' | 'attempt';

/** A player has one unfinished game in each place. `open` is the place of Open Board. */
export type Place = 'ordinary' | 'album' | 'speed' | 'open' | `daily ${string} ${SizeKey}`;

export function dailyPlace(day: string, size: SizeKey): Place {
  return `daily ${day} ${size}`;
}

/** Neither Restart nor help takes a game out of the place where it began. */
export function placeOf(kind: Kind, size: SizeKey): Place {
  switch (kind.name) {
    case 'random':
    case 'graded':
      return 'ordinary';
    case 'given':
      return kind.by === 'restart' ? 'ordinary' : 'open';
    case 'race':
      return 'open';
    case 'daily':
      return dailyPlace(kind.day, size);
    case 'album':
    case 'speed':
      return kind.name;
  }
}

export interface Rules {
  /** It follows from the `noted` origin. */
  readonly standing: Standing;
  readonly atWin: 'result' | 'race' | 'confetti' | 'row';
  /** A new game in its place may ask first. `soon` is once some moves or some time are in it. */
  readonly asksBeforeLeaving: 'never' | 'soon' | 'atOnce';
  readonly newGame: NextDeal;
  readonly next: NextDeal;
  /** What Restart makes of it, once it is touched. */
  readonly restart: Kind;
  /** `blind`: from the deal until the player ends it, with blank tiles from the first move. */
  readonly clock: 'fromFirstMove' | 'fromDeal' | 'blind';
  /** How the history, a backup and the CSV note it. */
  readonly noted: Pick<GameSetup, 'origin' | 'day' | 'picture' | 'challenge'>;
}

export function levelOf({ picture, level }: KindNamed<'album'>): Level {
  return level ?? ALBUM.find((step) => step.picture === picture)?.difficulty ?? 'easy';
}

type Row = Omit<Rules, 'standing'>;

const ORDINARY: Omit<Row, 'noted'> = {
  atWin: 'result',
  asksBeforeLeaving: 'soon',
  newGame: 'ordinary',
  next: 'ordinary',
  restart: { name: 'given', by: 'restart' },
  clock: 'fromFirstMove',
};

/** A Daily Puzzle or an opened board has no next one, so the player goes back to what they usually play. */
const ONE_OFF: Omit<Row, 'noted'> = { ...ORDINARY, newGame: 'usual', next: 'usual' };

const TABLE: { readonly [Name in Kind['name']]: (kind: KindNamed<Name>) => Row } = {
  random: () => ({ ...ORDINARY, noted: { origin: 'random' } }),
  graded: ({ level }) => ({ ...ORDINARY, noted: { origin: level } }),
  given(kind) {
    if (kind.by === 'restart') return { ...ORDINARY, noted: { origin: 'repeat' } };
    return {
      ...ONE_OFF,
      restart: { ...kind, isRetry: true },
      noted: { origin: kind.isRetry ? 'repeat' : 'custom' },
    };
  },
  daily: (kind) => ({
    ...ONE_OFF,
    ...(kind.attempt === 'first' && { asksBeforeLeaving: 'atOnce' }),
    // A given board in all but name: its win still keeps the streak.
    restart: kind.attempt === 'first' ? { ...kind, attempt: 'again' } : kind,
    noted: {
      origin: ({ first: 'daily', again: 'repeat', late: 'custom' } as const)[kind.attempt],
      day: kind.day,
    },
  }),
  race: (kind) => ({
    ...ONE_OFF,
    atWin: 'race',
    restart: kind,
    noted: { origin: 'challenge', challenge: kind.challenge },
  }),
  album: (kind) => ({
    ...ORDINARY,
    atWin: 'confetti',
    asksBeforeLeaving: 'never',
    newGame: 'samePicture',
    next: 'nextPicture',
    restart: kind,
    noted: {
      origin: levelOf(kind),
      picture: kind.picture,
    },
  }),
  speed(kind) {
    const { event, earlier } = kind;
    const restart = { ...kind, earlier: [], isRetry: true };
    const inSession = { ...ORDINARY, newGame: 'attempt', next: 'attempt', restart } as const;
    if (kind.isRetry) return { ...inSession, asksBeforeLeaving: 'never', noted: { origin: 'repeat' } };
    return {
      ...inSession,
      atWin: 'row',
      asksBeforeLeaving: earlier.length > 0 ? 'atOnce' : 'never',
      clock: event === 'blindfold' ? 'blind' : earlier.length > 0 ? 'fromDeal' : 'fromFirstMove',
      noted: { origin: event === 'single' ? 'random' : 'event' },
    };
  },
};

/** Help makes any game practice, and ends a speed attempt: its board is then played out as a given one. */
export function rulesOf(kind: Kind, isHelped = false): Rules {
  const row = (TABLE[kind.name] as (kind: Kind) => Row)(kind);
  const standing = standingOf({ origin: row.noted.origin, helped: isHelped });
  const { atWin, asksBeforeLeaving, clock } = isHelped && row.atWin === 'row' ? ORDINARY : row;
  return { ...row, standing, atWin, asksBeforeLeaving, clock };
}

/** The kind that a record's own fields tell of. They do not show a speed attempt. */
export function kindNoted({ origin, day, picture, challenge }: Rules['noted']): Kind {
  const step = ALBUM.find((each) => each.picture === picture);
  if (step) return { name: 'album', picture: step.picture };
  if (picture) return { name: 'album', picture, level: origin === 'medium' ? 'medium' : 'easy' };
  if (challenge) return { name: 'race', challenge };
  if (day)
    return {
      name: 'daily',
      day,
      attempt: origin === 'daily' ? 'first' : origin === 'custom' ? 'late' : 'again',
    };
  if (origin === 'random') return { name: 'random' };
  if (origin === 'easy' || origin === 'medium') return { name: 'graded', level: origin };
  return { name: 'given', by: origin === 'repeat' ? 'restart' : 'text' };
}
