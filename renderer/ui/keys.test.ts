import { expect, test } from 'vitest';
import { COMMAND_IDS, COMMANDS } from '../../shared/commands.ts';
import { commandOfKey, digitOfKey, directionOfKey } from './keys.ts';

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

test('no two commands share a key', () => {
  const keys = COMMAND_IDS.flatMap((id) => COMMANDS[id].keys ?? []);
  expect(new Set(keys).size).toBe(keys.length);
});
