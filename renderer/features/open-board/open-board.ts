import { describeTextFault } from '../../../shared/board-text/describe.ts';
import type { Reading } from '../../../shared/board-text/reading.ts';
import { encodeChallenge } from '../../../shared/challenge/code.ts';
import type { Kind } from '../../../shared/kinds.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation, type Page } from '../../state/navigation.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import type { BoardDraft } from './board-draft.ts';
import type { Choice } from './board-form.ts';
import type * as reader from './reader.ts';

function kindOf({ challenge }: Reading): Kind {
  return challenge ? { name: 'race', challenge: encodeChallenge(challenge) } : { name: 'given', by: 'text' };
}

/** Starts games from text: typed, pasted, or given on the command line. */
export class BoardOpener {
  /** The text of a board that the player put off, to finish the game in progress. */
  #postponed = '';
  /** The text of the dialog, while it is open. */
  #draft: BoardDraft | undefined;
  #reader: Promise<typeof reader> | undefined;

  constructor(
    private readonly session: Session,
    private readonly dealer: Dealer,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
    private readonly notices: Notices,
  ) {}

  loadReader(): Promise<typeof reader> {
    return (this.#reader ??= import('./reader.ts'));
  }

  /** Takes a pasted or dropped text, unless another dialog is waiting for its answer. */
  take(pasted: string): void {
    if (!this.dialogs.isOpen.get()) void this.ask(pasted);
    else if (this.#draft?.admits(pasted.length)) this.#draft.type(pasted, { isPasted: true });
  }

  async ask(pasted = ''): Promise<void> {
    const { BoardDraft, boardForm } = await this.loadReader();
    const draft = new BoardDraft(this.session.game.get().board, pasted || this.#postponed);
    this.#draft = draft;
    const choice = await this.dialogs.ask<Choice>((answer) => boardForm(draft, answer));
    this.#draft = undefined;
    this.#postponed = '';
    if (choice?.page) return this.#show(choice.page, choice.reading.board);
    if (!choice || (await this.dealer.play(kindOf(choice.reading), choice.reading.board))) return;
    this.#postponed = draft.text.get();
    this.notices.tell(() => text().openBoard.textKept);
  }

  async #show(page: Page, board: Board): Promise<void> {
    if (await this.dealer.mayStudy(board)) this.navigation.open(page);
  }

  /** Starts the game that `--board` names, or says why it cannot. */
  async playArgument(argument: string): Promise<void> {
    const { readBoardText } = await this.loadReader();
    await this.dialogs.whenFree();
    const reading = readBoardText(argument, this.session.game.get().board);
    if (reading.ok) await this.dealer.play(kindOf(reading.value), reading.value.board);
    else
      this.notices.warn('board', () =>
        text().play.badBoardArgument(describeTextFault(reading.fault, text().boardText)),
      );
  }
}
