import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBoardText } from '../board-text/read.ts';
import { loadCatalogue } from '../i18n/catalogue.ts';
import { Formats } from '../i18n/format.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { manhattan } from '../puzzle/board.ts';
import { deal } from '../puzzle/shuffle.ts';
import { seededRandom } from '../random.ts';
import { invitationMail } from './invitation.ts';

const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 10 }));
const challenges = fc
  .tuple(side, side, fc.integer(), fc.nat(2000), fc.nat(8_000_000), fc.boolean())
  .map(([width, height, seed, spare, timeMs, helped]) => {
    const board = deal({ width, height }, seededRandom(seed));
    return { board, moves: manhattan(board) + spare, timeMs, helped, name: '1 2 3/4 0 5' };
  });
const rewrapped = (text, width) =>
  text.replace(/\s+/g, ' ').replace(new RegExp(`.{1,${width}}(?: |$)|.{${width}}`, 'g'), '> $&\n');

test.each(LANGUAGES)('the mail in %s reads back, as sent and when rewrapped', async (language) => {
  const { invitation } = await loadCatalogue(language);
  const formats = new Formats(language);
  fc.assert(
    fc.property(challenges, fc.integer({ min: 30, max: 78 }), (challenge, width) => {
      const { link, text } = invitationMail(challenge, invitation, formats);
      expect(link.length).toBeLessThan(2000);
      const { subject, body } = Object.fromEntries(
        link.split(/[?&]/).map((field) => field.split('=').map(decodeURIComponent)),
      );
      for (const pasted of [text, `${subject}\n\n${body}`, rewrapped(text, width)])
        expect(readBoardText(pasted, { width: 4, height: 4 }).value).toEqual({
          board: challenge.board,
          challenge,
        });
    }),
    { numRuns: 40 },
  );
});
