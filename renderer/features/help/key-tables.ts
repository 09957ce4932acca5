import { html, type TemplateResult } from 'lit';
import { COMMAND_IDS, type CommandId, COMMANDS } from '../../../shared/commands.ts';
import { text } from '../../ui/text.ts';
import { type KeyRow, keyTable } from './help-parts.ts';

const SPOKEN: readonly CommandId[] = ['readBoard', 'readRow'];

function commandRow(command: CommandId): KeyRow {
  return {
    action: text().commands[command].replace('…', ''),
    note: command === 'hint' || command === 'solve' ? text().controls.makesPractice : undefined,
    keys: COMMANDS[command].keys ?? [],
  };
}

/** Draws four keys, given as up, left, down and right, in the shape of the arrow keys. */
export function keyCluster(keys: readonly string[]): TemplateResult {
  return html`<span class="key-cluster">${keys.map((key) => html`<kbd>${key}</kbd>`)}</span>`;
}

function replayKeys(): TemplateResult {
  const { play, playback } = text();
  return keyTable(play.replay, [
    { action: `${playback.play} / ${playback.pause}`, keys: [playback.space] },
    { action: playback.previous, keys: ['←'] },
    { action: playback.next, keys: ['→'] },
    { action: playback.toStart, keys: ['Home'] },
    { action: playback.toEnd, keys: ['End'] },
  ]);
}

export function shortcutTables(newBoardKey: string): TemplateResult {
  const words = text().controls;
  const shortcuts = COMMAND_IDS.filter((command) => COMMANDS[command].keys && !SPOKEN.includes(command));
  return html`
    ${keyTable(words.shortcuts, [
      ...shortcuts.map(commandRow),
      { action: text().keySettings.uses.deal, keys: [newBoardKey] },
      { action: text().keySettings.size, keys: ['+', '−'] },
      { action: words.paste, keys: ['Ctrl+V'] },
      { action: words.suspendHover, keys: ['Ctrl'] },
    ])}
    ${replayKeys()}
    ${keyTable(words.screenReader, [...SPOKEN.map(commandRow), { action: words.findTile, keys: ['0–9'] }])}
  `;
}
