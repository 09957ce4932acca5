import { afterEach, describe, expect, test } from 'vitest';
import { COMMAND_IDS, COMMANDS } from '../../shared/commands.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { commandOfKey, digitOfKey, directionOfKey, isDealKey, keyCap, moveKeyCap, ownKeys } from './keys.ts';

test.each([
  [{ key: 'ArrowLeft', code: 'ArrowLeft' }, 'L'],
  [{ key: 'ц', code: 'KeyW' }, 'U'],
  [{ key: 'q', code: 'KeyA' }, 'L'],
  [{ key: 'D', code: 'KeyD', shiftKey: true }, 'R'],
  [{ key: 'ArrowDown', code: 'Numpad2' }, 'D'],
  [{ key: 's', code: 'KeyS', ctrlKey: true }, undefined],
  [{ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, undefined],
])('%j slides %s', (press, direction) => {
  expect(directionOfKey(press, false)).toBe(direction);
});

test('inverted keys move the gap', () => {
  expect(directionOfKey({ key: 'ArrowLeft', code: 'ArrowLeft' }, true)).toBe('R');
  expect(directionOfKey({ key: 'w', code: 'KeyW' }, true)).toBe('D');
});

test.each([
  [{ key: 'F2', code: 'F2' }, 'newGame'],
  [{ key: 'т', code: 'KeyN', ctrlKey: true }, 'newGame'],
  [{ key: 'n', code: 'KeyN' }, undefined],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'undo'],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyZ', metaKey: true }, 'undo'],
  [{ key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'redo'],
  [{ key: 'р', code: 'KeyH' }, 'hint'],
  [{ key: 'h', code: 'KeyH', altKey: true }, undefined],
  [{ key: 'б', code: 'Comma', ctrlKey: true }, 'settings'],
  [{ key: '+', code: 'Equal', ctrlKey: true, shiftKey: true }, 'zoomIn'],
  [{ key: 'à', code: 'Digit0', ctrlKey: true }, 'zoomReset'],
  [{ key: 'Escape', code: 'Escape' }, 'pause'],
])('%j runs %s', (press, command) => {
  expect(commandOfKey(press)).toBe(command);
});

test('a digit is read from the number pad, and from a layout that needs Shift for it', () => {
  expect(digitOfKey({ key: '7', code: 'Numpad7' })).toBe('7');
  expect(digitOfKey({ key: 'é', code: 'Digit2' })).toBe('2');
  expect(digitOfKey({ key: '0', code: 'Digit0', ctrlKey: true })).toBeUndefined();
});

describe('the number pad', () => {
  afterEach(() => ownKeys.set(DEFAULT_SETTINGS.keys));
  const NUMLOCK_OFF = 'Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp'.split(
    ' ',
  );
  const PAD = [
    ...NUMLOCK_OFF.map((off, digit) => [`Numpad${digit}`, `Num ${digit}`, [String(digit), off]]),
    ['NumpadDecimal', 'Num .', ['.', ',', 'Delete']],
    ['NumpadAdd', 'Num +', ['+']],
    ['NumpadSubtract', 'Num −', ['-']],
    ['NumpadMultiply', 'Num *', ['*']],
    ['NumpadDivide', 'Num /', ['/']],
    ['NumpadEnter', 'Num Enter', ['Enter']],
  ];

  test.each(PAD)(
    '%s, once set, is shown as %s and does its work with NumLock on or off',
    (code, cap, keys) => {
      expect(keyCap(code)).toBe(cap);
      for (const press of keys.map((key) => ({ key, code }))) {
        ownKeys.set({ ...DEFAULT_SETTINGS.keys, U: code });
        expect([directionOfKey(press, false), digitOfKey(press), commandOfKey(press)]).toEqual([
          'U',
          undefined,
          undefined,
        ]);
        ownKeys.set({ ...DEFAULT_SETTINGS.keys, deal: code });
        expect([isDealKey(press), directionOfKey(press, false), commandOfKey(press)]).toEqual([
          true,
          undefined,
          undefined,
        ]);
      }
    },
  );

  test('other keys, and shortcuts with Ctrl, stay as they were', () => {
    ownKeys.set({ ...DEFAULT_SETTINGS.keys, U: 'Numpad4', D: 'Numpad1', L: 'Numpad0' });
    expect(digitOfKey({ key: '4', code: 'Digit4' })).toBe('4');
    expect(digitOfKey({ key: '7', code: 'Numpad7' })).toBe('7');
    expect(directionOfKey({ key: 'ArrowLeft', code: 'ArrowLeft' }, false)).toBe('L');
    expect(commandOfKey({ key: 'End', code: 'End' })).toBe('solve');
    expect(commandOfKey({ key: '0', code: 'Numpad0', ctrlKey: true })).toBe('zoomReset');
  });
});

test('no two commands share a key', () => {
  const keys = COMMAND_IDS.flatMap((id) => COMMANDS[id].keys ?? []);
  expect(new Set(keys).size).toBe(keys.length);
});

/** Each layout's unshifted keys, in the order of CODES. */
const LAYOUTS = {
  QWERTY: "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./",
  QWERTZ: '1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-',
  AZERTY: '&é"\'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!',
  Dvorak: "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
  Colemak: "1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./",
  Cyrillic: '1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.',
};
const codesOf = (prefix, names) => Array.from(names, (name) => prefix + name);
// oxfmt-ignore
const CODES = [
  ...codesOf('Digit', '1234567890'), 'Minus', 'Equal', ...codesOf('Key', 'QWERTYUIOP'), 'BracketLeft', 'BracketRight',
  ...codesOf('Key', 'ASDFGHJKL'), 'Semicolon', 'Quote', ...codesOf('Key', 'ZXCVBNM'), 'Comma', 'Period', 'Slash',
];

describe.each(Object.entries(LAYOUTS))('%s', (name, caps) => {
  const keys = CODES.map((code, index) => ({ code, key: caps[index] }));
  // A Cyrillic keyboard has the Latin letters of QWERTY printed on it too.
  const printed = name === 'Cyrillic' ? LAYOUTS.QWERTY : caps;
  const keyMarked = (cap) => {
    if (cap === 'Plus') return keys[Math.max(printed.indexOf('+'), printed.indexOf('='))];
    if (cap === '0') return keys[CODES.indexOf('Digit0')];
    return cap.length > 1
      ? { key: cap.replace('Esc', 'Escape'), code: cap }
      : keys[printed.indexOf(cap.toLowerCase())];
  };

  test('every shortcut that Controls shows runs its command, and slides no tile', () => {
    for (const command of COMMAND_IDS)
      for (const shortcut of COMMANDS[command].keys ?? []) {
        const parts = shortcut.split('+');
        const press = {
          ...keyMarked(parts.at(-1)),
          ctrlKey: parts.includes('Ctrl'),
          shiftKey: parts.includes('Shift'),
        };
        expect([commandOfKey(press), directionOfKey(press, false)], shortcut).toEqual([command, undefined]);
      }
  });

  test('every move key that Controls shows slides its way', () => {
    const layout = new Map(CODES.map((code, index) => [code, printed[index]]));
    const shown = ['U', 'L', 'D', 'R'].map((direction) => [direction, moveKeyCap(direction, layout)]);
    expect(shown.map(([, cap]) => cap).join('')).toBe(
      { AZERTY: 'ZQSD', Dvorak: ',AOE', Colemak: 'WA↓S' }[name] ?? 'WASD',
    );
    for (const [direction, cap] of shown.filter(([, cap]) => cap !== '↓'))
      expect(directionOfKey(keyMarked(cap), false)).toBe(direction);
  });
});
