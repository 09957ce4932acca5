import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { Ellipsis, Play, Trophy } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { type SizeKey, sizeKey, sizeOfKey, solvedBoard } from '../../../shared/puzzle/board.ts';
import type { Settings } from '../../../shared/settings.ts';
import { Dealer } from '../../state/dealer.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Preferences } from '../../state/preferences.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { sizeFields, typedSize } from './custom-size.ts';
import './new-puzzle.css';

const SIZES: readonly SizeKey[] = ['2x3', '3x3', '4x4', '5x5'];
const BOARDS = SIZES.map((size) => solvedBoard(sizeOfKey(size)));
const NUMBERS = solvedBoard({ width: 2, height: 2 });
const DIFFICULTIES = ['easy', 'medium', 'random'] as const;

interface Draft extends Pick<Settings, 'picture' | 'difficulty'> {
  readonly size: SizeKey | 'other';
  readonly isRefused?: boolean;
}

/** One sheet for the size, what the tiles show and the difficulty, all to be chosen by their pictures. */
export async function chooseNewPuzzle(
  settings: Preferences,
  pictures: Pictures,
  dialogs: Dialogs,
  dealer: Dealer,
): Promise<void> {
  const { size, picture, difficulty } = settings.get();
  const draft = signal<Draft>({
    size: SIZES.find((key) => key === sizeKey(size)) ?? 'other',
    picture,
    difficulty,
  });

  function option<Key extends keyof Draft>(
    key: Key,
    value: Draft[Key],
    image: unknown,
    label: string,
  ): TemplateResult {
    return html`<label class="picture-option">
      <input
        type="radio"
        name=${key}
        .checked=${draft.get()[key] === value}
        ?autofocus=${draft.get()[key] === value}
        @change=${() => draft.set({ ...draft.get(), [key]: value })}
      />
      <span class="option-picture" aria-hidden="true">${image}</span>${label}
    </label>`;
  }
  const group = (label: string, options: unknown): TemplateResult =>
    html`<div class="picture-options" role="radiogroup" aria-label=${label}>${options}</div>`;

  function sheet(): TemplateResult {
    const { newPuzzle: words, menus, commands, pictures: names } = text();
    const chosen = draft.get();

    return html`<div class="new-puzzle">
      ${group(menus.size, [
        ...BOARDS.map((board) => option('size', sizeKey(board), smallBoard(board), formatSize(board))),
        option('size', 'other', icon(Ellipsis), words.other),
      ])}
      ${chosen.size === 'other' ? sizeFields(size, chosen.isRefused ?? false) : nothing}
      ${group(names.title, [
        option('picture', 'numbers', smallBoard(NUMBERS), names.names.numbers),
        ...pictures
          .choices()
          .map((choice) => option('picture', choice.name, thumbnail(choice), choice.label)),
      ])}
      ${group(
        menus.difficulty,
        DIFFICULTIES.map((level, index) => option('difficulty', level, dots(index + 1), commands[level])),
      )}
      <p class="note ranking" role="status">
        ${icon(Trophy)}${chosen.difficulty === 'random' ? words.ranked : words.practice}
      </p>
    </div>`;
  }

  const choice = await dialogs.ask<Partial<Settings>>(
    (answer) =>
      dialogForm({
        title: text().newPuzzle.title,
        body: sheet(),
        confirm: text().home.play,
        confirmIcon: Play,
        onConfirm(form) {
          const chosen = draft.get();
          const wanted = chosen.size === 'other' ? typedSize(form) : sizeOfKey(chosen.size);
          if (wanted) answer({ size: wanted, picture: chosen.picture, difficulty: chosen.difficulty });
          else draft.set({ ...chosen, isRefused: true });
        },
      }),
    { wide: true },
  );
  if (choice) await dealer.dealOrdinary(choice);
}

function dots(lit: number): TemplateResult[] {
  return [1, 2, 3].map((dot) => html`<i class="dot ${dot <= lit ? 'lit' : ''}" data-hue=${3 - lit}></i>`);
}
