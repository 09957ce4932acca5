import * as v from 'valibot';
import { LANGUAGES } from './i18n/languages.ts';
import { MAX_SIDE, MIN_SIDE } from './puzzle/board.ts';
import { SPEED_EVENTS } from './speed/events.ts';

const integer = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const side = integer(MIN_SIDE, MAX_SIDE);
const coordinate = integer(-100_000, 100_000);
const instant = integer(0, Number.MAX_SAFE_INTEGER);
const instantByDiscipline = v.record(v.pipe(v.string(), v.regex(/^\w+ \d+x\d+$/)), instant);
const extent = integer(1, 100_000);

const keyCode = v.pipe(v.string(), v.regex(/^\w{1,32}$/));

export const TILE_SETS = ['ivory', 'flat', 'wood'] as const;
export const COLOURINGS = ['none', 'rows', 'fringe', 'grids'] as const;

export const settingsSchema = v.object({
  language: v.picklist(['system', ...LANGUAGES]),
  theme: v.picklist(['system', 'light', 'dark']),
  zoomPercent: integer(100, 200),
  size: v.object({ width: side, height: side }),
  difficulty: v.picklist(['easy', 'medium', 'random']),
  sound: v.boolean(),
  /** This is `numbers`, the name of a built-in picture, or a photo's id. Version 1 has `own` for its one photo. */
  picture: v.pipe(v.string(), v.regex(/^[a-z\d-]{1,32}$/)),
  pictureNumbers: v.boolean(),
  tileSet: v.picklist(TILE_SETS),
  hints: v.picklist(['steps', 'shortest']),
  /** This is the start board of the game in which the lesson is on, if it is. */
  lessonBoard: v.pipe(v.string(), v.maxLength(300)),
  /** This is the start board of the game in which the hints of the shortest way stay on, if they do. */
  shortestHintsBoard: v.pipe(v.string(), v.maxLength(300)),
  /** These offers were last sent away. Each has its game's id. */
  dismissed: v.pipe(
    v.array(
      v.object({
        game: v.pipe(v.string(), v.maxLength(64)),
        offer: v.picklist(['first', 'stuck', 'daily', 'course']),
      }),
    ),
    v.maxLength(50),
  ),
  hoverControl: v.boolean(),
  animation: v.picklist(['normal', 'fast', 'none']),
  invertArrows: v.boolean(),
  colours: v.picklist(COLOURINGS),
  hundredths: v.boolean(),
  /** Keys go by their place on the keyboard. */
  keys: v.object({ U: keyCode, L: keyCode, D: keyCode, R: keyCode, deal: keyCode }),
  speed: v.boolean(),
  speedEvent: v.picklist(SPEED_EVENTS),
  /** This is when the current session of each event and size began, by a key such as `single 4x4`. */
  speedSessions: instantByDiscipline,
  /** This is when each of them last had a solve, or was chosen. */
  speedSessionsUsed: instantByDiscipline,
  /** Version 2 had one session for all. It stands in for those that `speedSessions` lacks. */
  speedSession: instant,
  hideClock: v.boolean(),
  /** This is the Target that the player chose for the 4×4, or 0 for the next time under their average. */
  targetMs: instant,
  opponent: v.picklist(['human', 'beatable', 'perfect']),
  window: v.nullable(
    v.object({ x: coordinate, y: coordinate, width: extent, height: extent, maximized: v.boolean() }),
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  zoomPercent: 100,
  size: { width: 4, height: 4 },
  difficulty: 'random',
  sound: true,
  picture: 'numbers',
  pictureNumbers: false,
  tileSet: 'ivory',
  hints: 'steps',
  lessonBoard: '',
  shortestHintsBoard: '',
  dismissed: [],
  hoverControl: false,
  animation: 'normal',
  invertArrows: false,
  colours: 'none',
  hundredths: false,
  keys: { U: 'KeyW', L: 'KeyA', D: 'KeyS', R: 'KeyD', deal: 'Space' },
  speed: false,
  speedEvent: 'single',
  speedSessions: {},
  speedSessionsUsed: {},
  speedSession: 0,
  hideClock: false,
  targetMs: 0,
  opponent: 'human',
  window: null,
};

/** All others are each player's own. */
const OF_THE_COMPUTER = ['language', 'theme', 'sound', 'opponent', 'window'] as const;

export type ComputerSettings = Pick<Settings, (typeof OF_THE_COMPUTER)[number]>;

export function splitSettings(settings: Partial<Settings>): {
  computer: Partial<ComputerSettings>;
  personal: Partial<Settings>;
} {
  const { computer = [], personal = [] } = Object.groupBy(Object.entries(settings), ([key]) =>
    OF_THE_COMPUTER.some((each) => each === key) ? 'computer' : 'personal',
  );
  return { computer: Object.fromEntries(computer), personal: Object.fromEntries(personal) };
}
