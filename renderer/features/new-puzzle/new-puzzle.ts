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
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { pictured, radioGroup } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { sizeFields, typedSize } from './size-fields.ts';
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

  const change = (patch: Partial<Draft>): void => draft.set({ ...draft.get(), ...patch });

  function sheet(): TemplateResult {
    const { newPuzzle: words, levels: levelNames, pictures: names } = text();
    const chosen = draft.get();

    const sizes = [
      ...BOARDS.map((board) => [sizeKey(board), pictured(smallBoard(board), formatSize(board))] as const),
      ['other', pictured(icon(Ellipsis), words.other)] as const,
    ];
    const looks = [
      ['numbers', pictured(smallBoard(NUMBERS), names.names.numbers)] as const,
      ...pictures
        .choices()
        .map((choice) => [choice.name, pictured(thumbnail(choice), choice.label)] as const),
    ];
    const levels = DIFFICULTIES.map(
      (level, index) => [level, pictured(dots(index + 1), levelNames[level])] as const,
    );
    return html`<div class="new-puzzle">
      ${radioGroup('picture-options', words.size, sizes, chosen.size, (key) => change({ size: key }))}
      ${chosen.size === 'other' ? sizeFields(size, chosen.isRefused ?? false) : nothing}
      ${radioGroup('picture-options', names.title, looks, chosen.picture, (name) => change({ picture: name }))}
      ${radioGroup('picture-options', words.difficulty, levels, chosen.difficulty, (level) => change({ difficulty: level }))}
      <p class="note ranking" role="status">
        ${icon(Trophy)}${chosen.difficulty === 'random' ? words.ranked : words.practice}
      </p>
    </div>`;
  }

  const choice = await dialogs.ask<Partial<Settings>>((answer) => ({
    title: text().newPuzzle.title,
    look: 'wide',
    body: sheet(),
    confirm: text().home.play,
    confirmIcon: Play,
    onConfirm(form) {
      const chosen = draft.get();
      const wanted = chosen.size === 'other' ? typedSize(form) : sizeOfKey(chosen.size);
      if (wanted) answer({ size: wanted, picture: chosen.picture, difficulty: chosen.difficulty });
      else change({ isRefused: true });
    },
  }));
  if (choice) await dealer.dealOrdinary(choice);
}

function dots(lit: number): TemplateResult[] {
  return [1, 2, 3].map((dot) => html`<i class="dot ${dot <= lit ? 'lit' : ''}" data-hue=${3 - lit}></i>`);
}
