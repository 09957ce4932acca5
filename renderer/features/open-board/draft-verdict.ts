import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeTextFault } from '../../../shared/board-text/describe.ts';
import type { PastedSolve, Question, Reading, TextFault } from '../../../shared/board-text/reading.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { confirmOnEnter } from '../../ui/dialog-form.ts';
import { formats, text } from '../../ui/text.ts';
import type { BoardDraft } from './board-draft.ts';
import { describeChallenge } from '../../between-features/challenge-text.ts';
import { radioGroup } from '../../ui/radio-groups.ts';

/** More choices than this go into a list that scrolls. */
const MAX_RADIO_BUTTONS = 6;
/** The count covers any bad entries past these. */
const MAX_BAD_ENTRIES = 100;

function describeSolve(board: Board, { moves, leftOut, timesMs }: PastedSolve): string {
  const { openBoard, win, play } = text();
  const timeMs = timesMs?.at(-1);
  const result = timeMs ? win.result(moves.length, formats().time(timeMs)) : play.moveCount(moves.length);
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
  return !verdict.ok && !['empty', 'ambiguous'].includes(verdict.fault.kind) && !draft.nextRow.get();
}

function nameOf({ board, challenge, label, solve }: Reading, { about }: Question): string {
  const { openBoard } = text();
  if (challenge) return describeChallenge(challenge);
  if (about === 'shape') return openBoard.shape(board.width, board.height);
  if (about === 'lines')
    return label ?? (solve ? openBoard.asSolution(formatSize(board)) : openBoard.allLines);
  return label ? `${label} · ${formatBoard(board)}` : formatBoard(board);
}

/** One answer sets the size of every scramble in the text. */
function sizes(draft: BoardDraft): TemplateResult | typeof nothing {
  const { candidates, smaller } = draft.question.get() ?? {};
  if (!candidates || !smaller) return nothing;
  const at = smaller.findIndex(
    ({ board }, place) => board.tiles.length < candidates[place].board.tiles.length,
  );
  const options = [
    [false, formatSize(candidates[at].board)],
    [true, formatSize(smaller[at].board)],
  ] as const;
  return radioGroup('segments', text().openBoard.whichSize, options, draft.isSmaller.get(), (each) =>
    draft.resize(each),
  );
}

/** The readings of an ambiguous text. Those of bare moves are pictures, in place of the preview. */
function choices(draft: BoardDraft): TemplateResult | typeof nothing {
  const question = draft.question.get();
  const candidates = draft.candidates.get();
  const choice = draft.choice.get();
  if (!question || question.about === 'moves') return nothing;
  const name = describeTextFault(question, text().boardText);
  if (candidates.length > MAX_RADIO_BUTTONS) {
    const choose = ({ target }: Event): void =>
      draft.choice.set(candidates[(target as HTMLSelectElement).selectedIndex]);
    const options = (): TemplateResult[] =>
      candidates.map((each) => html`<option ?selected=${each === choice}>${nameOf(each, question)}</option>`);
    // New candidates get a new list, so that no row of the old one stays selected.
    return html`${keyed(
      candidates,
      html`<select size="4" aria-label=${name} @change=${choose} @keydown=${confirmOnEnter}>
        ${guard([candidates], options)}
      </select>`,
    )}`;
  }
  const readings = candidates.map((each) => [each, nameOf(each, question)] as const);
  return html`${keyed(
    question,
    radioGroup(
      question.about === 'shape' ? 'readings row' : 'readings stack',
      name,
      readings,
      choice,
      (each) => draft.choice.set(each),
    ),
  )}`;
}

function badEntries(draft: BoardDraft): TemplateResult | typeof nothing {
  const entries = draft.badEntries.get().slice(0, MAX_BAD_ENTRIES);
  if (entries.length === 0) return nothing;
  return html`<ul class="bad-entries fault" tabindex="0">
    ${entries.map(({ label, fault }) => html`<li><b>${label}</b> ${describeTextFault(fault, text().boardText)}</li>`)}
  </ul>`;
}

/** Another board that the text may mean. Only a pasted board can have been made for a gap-first goal. */
function offerOf(draft: BoardDraft, fault: TextFault): Board | undefined {
  return 'offer' in fault && (fault.kind !== 'unsolvable' || draft.isPasted.get()) ? fault.offer : undefined;
}

function remedies(draft: BoardDraft): TemplateResult | typeof nothing {
  const verdict = draft.verdict.get();
  if (verdict.ok || !isFaulty(draft)) return nothing;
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
  const offer = offerOf(draft, fault);
  return html`<div class="readings row">
    ${fault.kind === 'unsolvable' ? button(mend(...fault.swap), fault.mended) : nothing}
    ${offer ? button(takeOffer, offer) : nothing}
  </div>`;
}

function message(draft: BoardDraft): string {
  const { openBoard, boardText } = text();
  const verdict = draft.verdict.get();
  const question = draft.question.get();
  const row = draft.nextRow.get();
  if (row) return openBoard.typeRow(row);
  // The tally and the list under it ask the question already.
  if (!verdict.ok && verdict.fault.kind === 'ambiguous' && draft.badEntries.get().length > 0) return '';
  if (question?.preselected && question.about !== 'several' && verdict.ok && !verdict.value.solve)
    return describeTextFault(question, boardText);
  if (verdict.ok) return describeReading(verdict.value);
  const { fault } = verdict;
  const reason = describeTextFault(fault, boardText);
  if (!offerOf(draft, fault)) return reason;
  return `${reason} ${fault.kind === 'unsolvable' ? openBoard.gapFirst : openBoard.gapMoves}`;
}

/** What the text means or why it cannot be played, with the ways forward. */
export function draftVerdict(draft: BoardDraft): TemplateResult {
  const verdict = draft.verdict.get();
  const isWrong = isFaulty(draft) || (verdict.ok && verdict.value.flaw);
  const found = draft.candidates.get().length;
  const bad = draft.badEntries.get().length;
  return html`<div class="verdict">
    <p id="board-verdict" class=${isWrong ? 'fault' : ''} role="status">
      ${found > 0 && bad > 0 ? text().openBoard.tally(found, bad) : nothing} ${message(draft)}
    </p>
    ${badEntries(draft)} ${sizes(draft)} ${choices(draft)} ${remedies(draft)}
  </div>`;
}
