import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBoardText } from '../board-text/read.ts';
import { DIRECTIONS, isSolved, OPPOSITE, slide, solvedBoard } from '../puzzle/board.ts';
import { formatBoard, parseBoard } from '../puzzle/notation.ts';
import { seededRandom } from '../random.ts';
import { SYMBOLS } from './bits.ts';
import { challengeOf, MAX_GHOST_MOVES, withoutGhost } from './challenge.ts';
import { decodeChallenge, encodeChallenge } from './code.ts';
import { findEnvelopes, seal } from './envelope.ts';
import { challengeMail } from './mail.ts';

const FOUR = { width: 4, height: 4 };
const DAMAGED = { ok: false, fault: { kind: 'damaged-code' } };
const RECORD = {
  id: 'a',
  origin: 'random',
  start: '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12',
  log: 'U0L437U1203',
};
const SHORT_CODE = 'PZL15-100148G938NG8K9XXXZ43GCT3PTXXDEG14701YT001KXXJKKZ';
const GHOST_CODE = 'PZL15-100178G938NG8K9XXXZ43GCT3PTXXDEG14701YT092E00H092KVZ';

/** A win that undoes a random walk, with mostly quick moves and some long thoughts. */
function won(moves, { seed = 1, size = FOUR, name = 'Ann' } = {}) {
  const random = seededRandom(seed);
  let board = solvedBoard(size);
  const solution = [];
  while (solution.length < moves) {
    const direction = DIRECTIONS[random(4)];
    const next = slide(board, direction);
    if (!next || isSolved(next)) continue;
    board = next;
    solution.push(OPPOSITE[direction]);
  }
  const delay = () => (random(10) === 0 ? random(4000) : random(4) === 0 ? 0 : 100 + random(500));
  const log = solution
    .reverse()
    .map((direction, at) => direction + (at === 0 ? 0 : delay()))
    .join('');
  return challengeOf({ ...RECORD, start: formatBoard(board), log }, name);
}

const side = fc.integer({ min: 2, max: 10 });
const anyText = (maxLength) =>
  fc.string({
    unit: fc.oneof(
      fc.string({ unit: 'binary', maxLength: 1 }),
      fc.constantFrom('ї', '👩‍👩‍👧', '\ud83d', '\n', "'", ' '),
    ),
    maxLength,
    size: 'max',
  });
const challenges = fc
  .tuple(
    fc.integer({ min: 1, max: 300 }),
    fc.record({ seed: fc.integer(), size: fc.record({ width: side, height: side }), name: anyText(24) }),
  )
  .map(([moves, options]) => won(moves, options));

const bodyFor =
  ({ board, moves }) =>
  (code) =>
    `I solved this 15-puzzle in ${moves} moves and 1:23.45. Can you beat me?\n\n${formatBoard(board)}\n\n${code}\nTo play, paste this mail into Fifteen.`;
const wrap = (text, width, lineEnd) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), `$&${lineEnd}`);
const quote = (text, mark) =>
  `On 25/12/2026 10:30, Ann <ann@example.com> wrote:\n${text.replace(/^/gm, mark)}\n\n-- \nBob\n+1 555 123 4567`;

describe('version 1, which must read for ever', () => {
  const short = { board: parseBoard(RECORD.start), moves: 3, timeMs: 1640, helped: false, name: 'Zoë Ї😀' };
  const ghost = [
    { direction: 'U', atMs: 0 },
    { direction: 'L', atMs: 408 },
    { direction: 'U', atMs: 1640 },
  ];

  test('is written as ever', () => {
    expect(encodeChallenge(short)).toBe(SHORT_CODE);
    expect(encodeChallenge(challengeOf(RECORD, short.name))).toBe(GHOST_CODE);
  });

  test('is read as ever', () => {
    expect(decodeChallenge(SHORT_CODE).value).toEqual(short);
    expect(decodeChallenge(GHOST_CODE).value).toEqual({ ...short, ghost });
  });

  test.each([
    ['PZL15-1000M6C9381BRD140A4H90Q6012RJ01QZ', '1 2 3/4 0 5/7 8 6', 'D0U55L95U12', [0, 50, 150, 162]],
    [
      'PZL15-1000J4CMW2RAGEGF2H402VE1V9DKBBZ',
      '1 2/3 4/0 5',
      'h0D0z9050y170z31L60000',
      [0, 9000, 9200, 9200, 69251],
    ],
  ])('keeps the finest and coarsest times and other sizes: %s', (code, start, log, times) => {
    expect(encodeChallenge(challengeOf({ ...RECORD, start, log }, ''))).toBe(code);
    const { value } = decodeChallenge(code);
    expect([formatBoard(value.board), value.helped]).toEqual([start, log.startsWith('h')]);
    expect(value.ghost.map(({ atMs }) => atMs)).toEqual(times);
  });
});

describe('a challenge', () => {
  test('comes only from a win', () => {
    expect(challengeOf({ ...RECORD, log: 'U0L437' }, '')).toBeUndefined();
    expect(challengeOf({ ...RECORD, log: 'D0D1' }, '')).toBeUndefined();
  });

  test('has a name that is one safe line of whole characters', () => {
    expect(challengeOf(RECORD, ' A\nb\u202ec\ud83d ').name).toBe('A bc');
    expect(challengeOf(RECORD, '👩‍👩‍👧'.repeat(24)).name).toBe('👩‍👩‍👧'.repeat(12));
  });

  test('keeps its ghost up to the limit', () => {
    const longest = won(MAX_GHOST_MOVES);
    const mail = quote(wrap(challengeMail(longest, '', bodyFor(longest)).text, 60, '\n'), '> > ');
    expect(readBoardText(mail, FOUR).value.challenge.ghost).toHaveLength(MAX_GHOST_MOVES);
    expect(won(MAX_GHOST_MOVES + 1).ghost).toBeUndefined();
  });
});

describe('a code', () => {
  test('reads back exactly, but for ghost times up to 100 ms early', () => {
    fc.assert(
      fc.property(challenges, (challenge) => {
        const code = encodeChallenge(challenge);
        const { value } = decodeChallenge(code);
        expect(code).toMatch(/^PZL15-[0-9A-Z]+$/);
        expect(withoutGhost(value)).toEqual(withoutGhost(challenge));
        expect(value.ghost.map(({ direction }) => direction)).toEqual(
          challenge.ghost.map(({ direction }) => direction),
        );
        const early = value.ghost.map(({ atMs }, at) => challenge.ghost[at].atMs - atMs);
        expect(early.every((ms) => ms >= 0 && ms < 100)).toBe(true);
        expect(early.at(-1)).toBe(0);
        expect(encodeChallenge(value)).toBe(code);
      }),
    );
  });

  test('takes about a character and a half for a move', () => {
    const challenge = won(400);
    const ghostLength = encodeChallenge(challenge).length - encodeChallenge(withoutGhost(challenge)).length;
    expect(ghostLength / 400).toBeLessThan(1.7);
  });

  test.each([SHORT_CODE, GHOST_CODE])('is damaged by any one lost or changed character: %s', (code) => {
    const body = bodyFor(decodeChallenge(code).value);
    for (let at = 0; at < code.length; at++) {
      for (const slip of ['', ...Array.from(`${SYMBOLS}ILOU-. é`)].filter(
        (character) => character !== code[at],
      )) {
        const damaged = code.slice(0, at) + slip + code.slice(at + 1);
        expect(readBoardText(body(damaged), FOUR), damaged).toEqual(DAMAGED);
      }
    }
  });

  test('is damaged when cut short', () => {
    for (let length = 6; length < GHOST_CODE.length; length++)
      expect(readBoardText(GHOST_CODE.slice(0, length), FOUR)).toEqual(DAMAGED);
  });

  test('from a newer version says so', () => {
    expect(readBoardText(seal({ version: 2, payload: 'ANY' }), FOUR).fault).toEqual({ kind: 'newer-code' });
  });

  test('with a true checksum and false contents is damaged', () => {
    const honest = challengeOf(RECORD, '');
    const ghostOf = (letters) => Array.from(letters, (direction) => ({ direction, atMs: 0 }));
    const forgeries = [
      { ...honest, ghost: ghostOf('LUU') },
      { ...honest, ghost: ghostOf('DDD') },
      { ...honest, moves: 5, ghost: ghostOf('ULUDU') },
      { ...honest, ghost: honest.ghost.map((move, at) => ({ ...move, atMs: at * 9000 })) },
      { ...withoutGhost(honest), moves: 2 },
      { ...withoutGhost(honest), board: solvedBoard(FOUR) },
      { ...withoutGhost(honest), board: { width: 2, height: 2, tiles: [2, 1, 3, 0] } },
    ];
    for (const forgery of forgeries) expect(decodeChallenge(encodeChallenge(forgery))).toEqual(DAMAGED);
  });

  test('with a true checksum and random contents never throws', () => {
    const [{ payload }] = findEnvelopes(GHOST_CODE);
    fc.assert(
      fc.property(
        fc.nat(payload.length),
        fc.string({ unit: fc.constantFrom(...Array.from(SYMBOLS), '00000') }),
        (kept, noise) => {
          const result = decodeChallenge(seal({ version: 1, payload: payload.slice(0, kept) + noise }));
          if (result.ok) expect(parseBoard(formatBoard(result.value.board))).toBeDefined();
          else expect(result).toEqual(DAMAGED);
        },
      ),
      { numRuns: 2000 },
    );
  });
});

describe('a mail', () => {
  test('reads back quoted, rewrapped and signed', () => {
    const mangling = fc.tuple(
      fc.integer({ min: 3, max: 80 }),
      fc.constantFrom('\n', '\r\n', '=\r\n', ' \n'),
      fc.constantFrom('> ', '>', '| ', '\t'),
    );
    fc.assert(
      fc.property(challenges, fc.array(mangling, { maxLength: 3 }), (challenge, manglings) => {
        const { text } = challengeMail(challenge, '', bodyFor(challenge));
        const mangled = manglings.reduce(
          (mail, [width, lineEnd, mark], depth) => quote(wrap(mail, width + 30 * depth, lineEnd), mark),
          text,
        );
        expect(readBoardText(mangled, FOUR).value?.challenge).toEqual(decodeChallenge(text).value);
      }),
      { numRuns: 200 },
    );
  });

  test('that repeats a challenge gives it once, with its ghost', () => {
    for (const codes of [
      [SHORT_CODE, GHOST_CODE],
      [GHOST_CODE, SHORT_CODE],
      [GHOST_CODE, GHOST_CODE.toLowerCase()],
    ])
      expect(readBoardText(codes.join('\n> '), FOUR).value.challenge).toEqual(
        decodeChallenge(GHOST_CODE).value,
      );
  });

  test.each([encodeChallenge(won(9)), '1 2 3/4 0 5/7 8 6'])('that also holds %s gets a question', (other) => {
    const { fault } = readBoardText(`${SHORT_CODE}\nAnd now:\n${other}`, FOUR);
    expect(fault.kind).toBe('ambiguous');
    expect(fault.candidates).toEqual([SHORT_CODE, other].map((text) => readBoardText(text, FOUR).value));
  });

  test.each([
    [400, true],
    [2000, false],
  ])('link of %i moves has its ghost: %s', (moves, fits) => {
    const challenge = won(moves);
    const { link, linkHasGhost, text } = challengeMail(challenge, 'Beat me & win?', bodyFor(challenge));
    const fields = new URL(link).searchParams;
    expect(linkHasGhost).toBe(fits);
    expect(fields.get('subject')).toBe('Beat me & win?');
    expect(fields.get('body')).toBe(
      bodyFor(challenge)(encodeChallenge(fits ? challenge : withoutGhost(challenge))).replaceAll(
        '\n',
        '\r\n',
      ),
    );
    expect(decodeChallenge(text).value.ghost).toHaveLength(moves);
  });

  test('link stays under 2,000 characters with its code whole, whatever the prose', () => {
    fc.assert(
      fc.property(
        challenges,
        anyText(200),
        anyText(300),
        anyText(100),
        (challenge, subject, above, below) => {
          const { link, linkHasGhost } = challengeMail(
            challenge,
            subject,
            (code) => `${above}\n${code}\n${below}`,
          );
          const { value } = decodeChallenge(new URL(link).searchParams.get('body'));
          expect(link.length).toBeLessThan(2000);
          expect(link).toMatch(/^mailto:\?subject=[\w%.~-]*&body=[\w%.~-]+$/);
          expect(withoutGhost(value)).toEqual(withoutGhost(challenge));
          expect('ghost' in value).toBe(linkHasGhost);
        },
      ),
    );
  });
});
