/** Times the reader on the hardest texts within its limit, and fails if one takes over half a second of the processor. */
import { deflateSync } from 'node:zlib';
import { MAX_TEXT_LENGTH } from '../../shared/board-text/normalise.ts';
import { readOpenedText } from '../../shared/board-text/read.ts';
import { encodeChallenge } from '../../shared/challenge/code.ts';
import type { Board } from '../../shared/puzzle/board.ts';
import { formatBoard } from '../../shared/puzzle/notation.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../shared/random.ts';

const BUDGET_MS = 500;
const TEN = { width: 10, height: 10 };
const random = seededRandom(1);
const LARGE = formatBoard(deal(TEN, random));
/** Each of these is repeated up to the limit. */
const PIECES = [
  '[¦]¦(¦)¦{¦}¦<¦>¦*¦#¦=¦-¦_¦|¦/¦\\¦.¦,¦;¦:¦"¦\'¦ ¦\t¦\n¦0¦1¦x¦a¦R¦r¦L¦→¦\u0301',
  `1 ¦1\n¦1,¦1/¦1.¦1:¦1 2/0 3\n¦1 2 3\n¦1 2 3 0\n\n¦_ ¦a 1 ¦1 a\n¦2x2 ¦> ¦${LARGE}\n`,
  'R9L9¦R L\n¦R\n\n¦RD\nUL\n¦R9D9\nU9L9\n¦R\nL\n¦R\t¦right left ¦R a ¦(R)¦R // a\n¦a: R\n¦R1¦R2 D\tL2 U\t¦R Abc:¦"RD",¦R2D2 Scramble:',
  '1. R\n¦1.\n¦1. 1\n¦- R\n¦1. 9.87 R D\n¦1. 1 2/0 3\n¦9.87\n¦Scramble:R\n¦Solution:L\n¦1;2;R D;3\n¦R;\n',
  'PZL15-¦PZL15¦slidysim?¦/replay?r=¦<td>¦[b ¦%25¦=\n',
].flatMap((pieces) => pieces.split('¦'));
const OPENINGS = ['', '1. ', 'Solution: ', `${LARGE}\n`, 'Scramble;Time\n', 'R D '];
const MAX_LINES = 5000;

/** A text of many lines is refused at once, so this puts as many as may be read, and makes each as long as may be. */
function filled(opening: string, piece: string): string[] {
  const text = `${opening.padEnd(MAX_TEXT_LENGTH - 1, piece)}!`;
  const lines = text.split(/(?<=\n)(?=.)/);
  if (lines.length <= MAX_LINES) return [text];
  const step = Math.ceil(lines.length / MAX_LINES);
  const longer = lines.map((line, at) => (at % step === step - 1 ? line : line.replaceAll('\n', ' ')));
  return [lines.slice(0, MAX_LINES).join(''), longer.join('')];
}

const linkTo = (moves: string): string =>
  `https://slidysim.github.io/replay?r=${encodeURIComponent(deflateSync(JSON.stringify([moves, 1])).toString('base64'))}`;
const small = (): Board => deal({ width: 3, height: 3 }, random);
const challengeAndBoard = (): string =>
  `${encodeChallenge({ board: small(), moves: 99, timeMs: 1, helped: false, name: '' })}\n${formatBoard(small())}\n`;
const pick = (): string => PIECES[random(PIECES.length)];

const texts = [
  ...OPENINGS.flatMap((opening) => PIECES.flatMap((piece) => filled(opening, piece))),
  ...Array.from({ length: 100 }, () => filled(pick(), pick() + pick() + pick())).flat(),
  ...filled(
    Array.from({ length: 6 }, () => `${formatBoard(deal(TEN, random))}\n`).join(''),
    'R\nScramble\nD\n1 1 1\n',
  ),
  `{"session1":[${'[[0,1],"R"],'.repeat(MAX_LINES - 1)}[[0,1],"R"]]}`,
  Array.from({ length: 1300 }, challengeAndBoard).join('').slice(0, MAX_TEXT_LENGTH),
  `Scramble:R9D9${'\nU9D9U9D9'.repeat(15)}\n`.repeat(310),
  `R9D9${`\n${'U9D9'.repeat(1650)}`.repeat(15)}U9L9`,
  `R9D9 // x${`\n${'U9D9'.repeat(1650)}`.repeat(15)}U9L9`,
  '1. R D // x\nL\nU\n'.repeat(1600),
  linkTo('R9L9'.repeat(24_000)),
  linkTo('RL'.repeat(30_000_000)),
];

const inMs = ({ user, system }: NodeJS.CpuUsage): number => Math.round((user + system) / 1000);

/** The player waits for the reading thread. The compiler and the collector work beside it, on other threads. */
function measure(text: string): { text: string; ms: number; allThreadsMs: number } {
  const thread = process.threadCpuUsage();
  const all = process.cpuUsage();
  readOpenedText(text, TEN);
  return { text, ms: inMs(process.threadCpuUsage(thread)), allThreadsMs: inMs(process.cpuUsage(all)) };
}

const results = texts.map(measure).toSorted((a, b) => b.ms - a.ms);
for (const { text, ms, allThreadsMs } of results.slice(0, 10)) {
  const ends = JSON.stringify(`${text.slice(0, 20)} … ${text.slice(-20)}`);
  console.log(`${ms} ms (${allThreadsMs} on all threads)  ${ends}`);
}
console.log(`${results.length} texts, median ${results[results.length >> 1].ms} ms`);
if (results[0].ms > BUDGET_MS) process.exitCode = 1;
