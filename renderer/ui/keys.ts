import { signal } from '@lit-labs/signals';
import { COMMAND_IDS, type CommandId, COMMANDS } from '../../shared/commands.ts';
import { type Direction, DIRECTIONS, OPPOSITE } from '../../shared/puzzle/board.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { text } from './text.ts';

/** The part of a keyboard event that names the key. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
  readonly shiftKey?: boolean;
}

export const ARROWS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};
/** The keys that the player has set. */
export const ownKeys = signal(DEFAULT_SETTINGS.keys);

const ALIASES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  '+': 'Plus',
  '=': 'Plus',
  '-': '-',
  ',': ',',
};

function isBare({ ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function isOnNumberPad({ code }: KeyPress): boolean {
  return code.startsWith('Numpad');
}

/** A key of the number pad that the player has set loses what it would type, which changes with NumLock. */
export function isOwnPadKey(press: KeyPress): boolean {
  return isBare(press) && isOnNumberPad(press) && Object.values(ownKeys.get()).includes(press.code);
}

/** The player's keys go by their place on the keyboard. Where one bears a command's letter, as R does on Colemak, the letter wins. */
export function directionOfKey(press: KeyPress, inverted: boolean): Direction | undefined {
  if (!isBare(press) || commandOfKey(press)) return undefined;
  const own = DIRECTIONS.find((each) => ownKeys.get()[each] === press.code);
  const direction = isOwnPadKey(press) ? own : (ARROWS[press.key] ?? ARROWS[press.code] ?? own);
  return direction && inverted ? OPPOSITE[direction] : direction;
}

export function isDealKey(press: KeyPress): boolean {
  return isBare(press) && press.code === ownKeys.get().deal;
}

/** Plus and minus change the size in a speed session, unless the player has set those keys for something else. */
export function sizeStepOfKey(press: KeyPress): number | undefined {
  if (!isBare(press) || Object.values(ownKeys.get()).includes(press.code)) return undefined;
  return { Plus: 1, '-': -1 }[keyName(press)];
}

export function digitOfKey(press: KeyPress): string | undefined {
  if (!isBare(press) || directionOfKey(press, false)) return undefined;
  return /^\d$/.test(press.key) ? press.key : /^Digit(\d)$/.exec(press.code)?.[1];
}

/** A Latin letter or a sign goes by its label, as layouts move them about; other scripts go by place. */
function keyName({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();

  return ALIASES[key] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (code === 'Comma' ? ',' : key);
}

export function commandOfKey(press: KeyPress): CommandId | undefined {
  if (press.altKey || isOwnPadKey(press)) return undefined;
  const name = keyName(press);
  const ctrl = press.ctrlKey || press.metaKey ? 'Ctrl+' : '';
  // Some layouts need Shift to type a sign or a digit at all.
  const shift = press.shiftKey && ctrl && /^[A-Z]$/.test(name) ? 'Shift+' : '';
  return COMMAND_IDS.find((id) => COMMANDS[id].keys?.includes(`${ctrl}${shift}${name}`));
}

/** What is printed on each key, by its code. */
export type Layout = ReadonlyMap<string, string>;

export function keyboardLayout(): Promise<Layout> {
  return (navigator as Navigator & { keyboard: { getLayoutMap(): Promise<Layout> } }).keyboard.getLayoutMap();
}

const PAD_SIGNS: Readonly<Record<string, string>> = {
  Add: '+',
  Subtract: '−',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
};

export function keyCap(code: string, layout?: Layout): string {
  const padKey = /^Numpad(.+)/.exec(code)?.[1];
  if (padKey) return `Num ${PAD_SIGNS[padKey] ?? padKey}`;
  return code === 'Space'
    ? text().playback.space
    : (layout?.get(code)?.toUpperCase() ?? code.replace(/^Key/, ''));
}

const ARROW_CAPS: Readonly<Record<Direction, string>> = { U: '↑', L: '←', D: '↓', R: '→' };

/** The cap of the letter key that slides a tile this way, or of the arrow where a command has taken that key. */
export function moveKeyCap(direction: Direction, layout: Layout): string {
  const code = ownKeys.get()[direction];
  const cap = keyCap(code, layout);
  return directionOfKey({ key: cap, code }, false) ? cap : ARROW_CAPS[direction];
}
