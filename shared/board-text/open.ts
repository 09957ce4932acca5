import { sameBoard, type Size } from '../puzzle/board.ts';
import { failure } from '../result.ts';
import { splitList } from './lists.ts';
import { plainCharacters, withoutMarkup } from './normalise.ts';
import { MAX_TEXT_LENGTH, readBoardText } from './read.ts';
import type { Reading, Verdict } from './reading.ts';
import { readReplayLink } from './replay-link.ts';
import { withSolution } from './solutions.ts';

function readingsOf(verdict: Verdict): readonly Reading[] {
  if (verdict.ok) return [verdict.value];
  return verdict.fault.kind === 'ambiguous' ? verdict.fault.candidates : [];
}

/** For `--board`, which cannot ask: bare moves are a scramble, and a link counts if no board stands beside it. */
export function readArgument(text: string, currentSize: Size): Verdict {
  const written = readBoardText(text, currentSize);
  if (written.ok || text.length > MAX_TEXT_LENGTH) return written;
  return readReplayLink(plainCharacters(text)) ?? written;
}

/** For Open Board: the board, with the solve that a link or a solution gives. */
export function readOpenedText(text: string, currentSize: Size): Verdict {
  const written = readBoardText(text, currentSize);
  if (text.length > MAX_TEXT_LENGTH) return written;
  const plain = plainCharacters(text);
  const readings = readingsOf(written);
  const link = readReplayLink(plain);
  if (link?.ok) {
    const others = readings.filter(
      ({ board, challenge }) => challenge || !sameBoard(board, link.value.board),
    );
    if (others.length === 0) return link;
    return failure({ kind: 'ambiguous', about: 'several', candidates: [link.value, ...others] });
  }
  if (link && readings.length === 0) return link;

  const hasBadCode = !written.ok && ['damaged-code', 'newer-code'].includes(written.fault.kind);
  // A challenge has its own moves, and a timer's list holds only scrambles.
  if (hasBadCode || readings.some(({ challenge }) => challenge) || splitList(plain).entries.length > 0)
    return written;
  return withSolution(written, withoutMarkup(plain), currentSize);
}
