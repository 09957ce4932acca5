import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeTextFault } from '../../../shared/board-text/describe.ts';
import type { Reading, Solve } from '../../../shared/board-text/reading.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { failure } from '../../../shared/result.ts';
import { confirmOnEnter } from '../../ui/dialog-form.ts';
import { formats, text } from '../../ui/text.ts';
import type { BoardDraft } from './board-draft.ts';
import { describeChallenge } from '../../between-features/challenge-text.ts';
import { radioGroup } from '../../ui/radio-groups.ts';

/** More choices than this go into a list that scrolls. */
const MAX_RADIO_BUTTONS = 6;

function describeSolve(board: Board, { moves, leftOut, timesMs }: Solve): string {
  const { openBoard, sharing } = text();
  const timeMs = timesMs?.at(-1);
  const result = timeMs
    ? sharing.result(moves.length, formats().time(timeMs))
    : openBoard.length(moves.length);
  const solve = openBoard.solve(formatSize(board), result);
  return leftOut > 0 ? `${solve} ${openBoard.leftOut(leftOut)}` : solve;
}

function describeReading({ board, challenge, solve, flaw }: Reading): string {
  if (solve) return describeSolve(board, solve);
  if (flaw) return `${describeTextFault(flaw, text().boardText)} ${text().openBoard.noReview}`;
  if (!challenge) return text().openBoard.ready(formatSize(board));
  const result = describeChallenge(challenge);
  return challenge.ghost ? `${result} ${text().challenge.withGhost}` : result;
}

/** Whether the text is wrong, as against not yet there or awaiting an answer. */
export function isFaulty(draft: BoardDraft): boolean {
  const verdict = draft.verdict.get();
  return !verdict.ok && verdict.fault.kind !== 'empty' && verdict.fault.kind !== 'ambiguous';
}

/** The readings of an ambiguous text. None is chosen until the player chooses. */
function choices(draft: BoardDraft): TemplateResult | typeof nothing {
  const question = draft.question.get();
  if (!question || question.about === 'moves') return nothing;
  const label = ({ board, challenge, label: given }: Reading): string => {
    if (challenge) return describeChallenge(challenge);
    if (given) return `${given} · ${formatBoard(board)}`;
    return question.about === 'shape'
      ? text().openBoard.shape(board.width, board.height)
      : formatBoard(board);
  };
  const { candidates } = question;
  const name = describeTextFault(question, text().boardText);
  if (candidates.length > MAX_RADIO_BUTTONS) {
    const choose = ({ target }: Event): void =>
      draft.choice.set(candidates[(target as HTMLSelectElement).selectedIndex]);
    const options = (): TemplateResult[] => candidates.map((each) => html`<option>${label(each)}</option>`);
    // A new question gets a new list, so that no row of the old one stays selected.
    return html`${keyed(
      question,
      html`<select size="4" aria-label=${name} @change=${choose} @keydown=${confirmOnEnter}>
        ${guard([question], options)}
      </select>`,
    )}`;
  }
  const readings = candidates.map((each) => [each, label(each)] as const);
  return radioGroup('readings row', name, readings, draft.choice.get(), (each) => draft.choice.set(each));
}

function remedies(draft: BoardDraft): TemplateResult | typeof nothing {
  const verdict = draft.verdict.get();
  if (verdict.ok) return nothing;
  const { fault } = verdict;
  const button = (label: string, board: Board): TemplateResult => {
    const take = ({ currentTarget }: Event): void => {
      // The button is about to go, and would take the focus with it.
      (currentTarget as HTMLButtonElement).form?.querySelector('textarea')?.focus();
      draft.edit(board);
    };
    return html`<button type="button" class="mend" @click=${take}>${label}</button>`;
  };
  const { takeOffer, mend } = text().openBoard;
  return html`<div class="readings row">
    ${fault.kind === 'unsolvable' ? button(mend(...fault.swap), fault.mended) : nothing}
    ${'offer' in fault && fault.offer ? button(takeOffer, fault.offer) : nothing}
  </div>`;
}

/** What the text means or why it cannot be played, with the ways forward. */
export function draftVerdict(draft: BoardDraft): TemplateResult {
  const [verdict, question] = [draft.verdict.get(), draft.question.get()];
  const isDefault = question?.about === 'moves' && !draft.choice.get()?.solve;
  const shown = isDefault ? failure(question) : verdict;
  const isWrong = isFaulty(draft) || (verdict.ok && verdict.value.flaw);
  return html`<div class="verdict">
    <p id="board-verdict" class=${isWrong ? 'fault' : ''} role="status">
      ${shown.ok ? describeReading(shown.value) : describeTextFault(shown.fault, text().boardText)}
    </p>
    ${choices(draft)} ${remedies(draft)}
  </div>`;
}
