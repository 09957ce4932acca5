import type { boardText } from '../i18n/en/board-text.ts';
import { formatSize } from '../i18n/format.ts';
import { MAX_SIDE, MIN_SIDE } from '../puzzle/board.ts';
import type { TextFault } from './reading.ts';

export function describeTextFault(fault: TextFault, messages: typeof boardText): string {
  switch (fault.kind) {
    case 'empty':
    case 'solved':
      return messages[fault.kind];
    case 'too-long':
      return messages.tooLong(fault.limit);
    case 'no-board':
      return messages.noBoard;
    case 'seed':
      return messages.seed(fault.seed);
    case 'bad-size':
      return messages.badSize(formatSize(fault), MIN_SIDE, MAX_SIDE);
    case 'wrong-count':
      return fault.missing === undefined
        ? messages.wrongCount(formatSize(fault.size), fault.size.width * fault.size.height, fault.found)
        : messages.missingTile(formatSize(fault.size), fault.missing);
    case 'no-shape':
      return messages.noShape(fault.found);
    case 'ragged-row':
      return messages.raggedRow(fault.row, fault.found, fault.expected);
    case 'not-a-tile':
      return messages.notATile(fault.text, fault.row, fault.column);
    case 'tile-out-of-range':
      return messages.tileOutOfRange(fault.tile, fault.row, fault.column, fault.highest, fault.missing);
    case 'doubled-tile':
      return messages.doubledTile(fault.tile, fault.row, fault.column, fault.missing);
    case 'illegal-move': {
      const size = formatSize(fault.size);
      const reason = fault.inSolution
        ? messages.illegalSolution(fault.position, fault.move, size)
        : messages.illegalMove(fault.position, fault.move, fault.direction, size);
      return fault.offer ? `${reason} ${messages.gapMoves}` : reason;
    }
    case 'not-a-move':
      return messages.notAMove(fault.position, fault.text);
    case 'huge-repeat':
      return messages.hugeRepeat(fault.position, fault.limit);
    case 'stuck-solution':
      return messages.stuckSolution(fault.position, fault.move);
    case 'short-solution':
      return messages.shortSolution(fault.moves);
    case 'damaged-link':
      return messages.damagedLink;
    case 'relay-link':
      return messages.relayLink;
    case 'empty-link':
      return messages.emptyLink;
    case 'several-links':
      return messages.severalLinks;
    case 'huge-link':
      return messages.hugeLink(fault.limit);
    case 'unsolvable': {
      const reason = messages.unsolvable(...fault.swap);
      return fault.offer ? `${reason} ${messages.gapFirst}` : reason;
    }
    case 'damaged-code':
      return messages.damagedCode;
    case 'newer-code':
      return messages.newerCode;
    case 'ambiguous':
      return { shape: messages.whichShape, several: messages.whichBoard, moves: messages.whichMoves }[
        fault.about
      ];
  }
}
