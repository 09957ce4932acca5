// The reader and its libraries would add a quarter to the first screen's code, so they load when a text is first opened.
export { readBoardText } from '../../../shared/board-text/read.ts';
export { BoardDraft } from './board-draft.ts';
export { boardForm } from './board-form.ts';
