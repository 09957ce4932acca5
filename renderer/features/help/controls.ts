import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { COMMAND_IDS, type CommandId, COMMANDS } from '../../../shared/commands.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { keyboardLayout, keyCap, moveKeyCap } from '../../ui/keys.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { helpTopic, type KeyRow, keyTable, slideIllustration } from './help-parts.ts';
import { ticTacToeControls } from './tic-tac-toe.ts';

const SPOKEN: readonly CommandId[] = ['readBoard', 'readRow'];

function commandRow(command: CommandId): KeyRow {
  return {
    action: text().commands[command].replace('…', ''),
    note: command === 'hint' || command === 'solve' ? text().controls.makesPractice : undefined,
    keys: COMMANDS[command].keys ?? [],
  };
}

function keyCluster(keys: string): TemplateResult {
  return html`<span class="key-cluster">${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</span>`;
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

function puzzleControls(invertArrows: boolean, letters: readonly string[], dealKey: string): TemplateResult {
  const words = text().controls;
  const shortcuts = COMMAND_IDS.filter((command) => COMMANDS[command].keys && !SPOKEN.includes(command));
  return html`
    ${helpTopic(
      slideIllustration(),
      words.sliding,
      html`<p>${words.pointerCaption}</p>
        <p class="key-clusters row">
          ${keyCluster('↑ ← ↓ →')} <span class="muted">${words.or}</span> ${keyCluster(letters.join(' '))}
        </p>
        <p>${invertArrows ? words.invertedCaption : words.keysCaption}</p>`,
    )}
    ${keyTable(words.shortcuts, [
      ...shortcuts.map(commandRow),
      { action: text().keySettings.uses.deal, keys: [dealKey] },
      { action: words.paste, keys: ['Ctrl+V'] },
      { action: words.suspendHover, keys: ['Ctrl'] },
    ])}
    ${replayKeys()}
    ${keyTable(words.screenReader, [...SPOKEN.map(commandRow), { action: words.findTile, keys: ['0–9'] }])}
  `;
}

@customElement('controls-page')
export class ControlsPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Preferences) settings!: Preferences;
  readonly #layout = new Task(this, { task: keyboardLayout, args: () => [] });

  override render(): TemplateResult {
    const layout = this.#layout.value ?? new Map<string, string>();
    const letters = (['U', 'L', 'D', 'R'] as const).map((direction) => moveKeyCap(direction, layout));
    return this.navigation.game.get() === 'ticTacToe'
      ? ticTacToeControls(letters)
      : puzzleControls(
          this.settings.get().invertArrows,
          letters,
          keyCap(this.settings.get().keys.deal, layout),
        );
  }
}
