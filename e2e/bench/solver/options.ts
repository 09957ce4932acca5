import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Board, isValidSize, type Size, type SizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { boardFault } from '../../../shared/puzzle/validity.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { Grade } from '../../../shared/solver/exact/table-shelf.ts';

export interface Instance {
  readonly id: string;
  readonly board: Board;
  /** The length of a shortest solution, when the file gives it. */
  readonly shortest?: number;
}

export interface Options {
  readonly mode: string;
  readonly file?: string;
  readonly instances: readonly Instance[];
  readonly seed: number;
  readonly tables: Grade;
  /** A script and its arguments, to time in turn with the solver. */
  readonly yardstick?: readonly string[];
  readonly rounds: number;
  /** The arguments that give another process the same boards. */
  readonly boardArguments: readonly string[];
}

const GRADES: readonly Grade[] = ['starter', 'small', 'large'];

/** npm runs scripts from the project's root, and says where the user was. */
function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} is a whole number from ${least}, not "${text}"`);
}

function readSize(text: string): Size {
  const size = sizeOfKey(text as SizeKey);
  if (!isValidSize(size)) throw new Error(`--size is from 2x2 to 10x10, not "${text}"`);
  return size;
}

/** Each line holds an id, the tiles row by row and, if known, the shortest length, with tabs between. */
function readInstances(file: string, size: Size | undefined): Instance[] {
  const instances = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const [id, tileText = '', length = ''] = line.split('\t');
      const tiles = tileText.trim().split(/ +/).map(Number);
      const side = Math.round(Math.sqrt(tiles.length));
      const board = { ...(size ?? { width: side, height: side }), tiles };
      const fault = boardFault(board);
      if (fault)
        throw new Error(`${file}, line ${index + 1}: the board is refused: ${JSON.stringify(fault)}`);
      if (!/^\d*$/.test(length.trim()))
        throw new Error(`${file}, line ${index + 1}: "${length}" is not a length`);
      return [{ id, board, shortest: length.trim() === '' ? undefined : Number(length) }];
    });
  if (instances.length === 0) throw new Error(`${file} holds no boards`);
  return instances;
}

function dealInstances(size: Size, count: number, seed: number): Instance[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => ({ id: String(index + 1), board: deal(size, random) }));
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      mode: { type: 'string', default: 'boards' },
      size: { type: 'string' },
      count: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      only: { type: 'string' },
      tables: { type: 'string', default: 'large' },
      yardstick: { type: 'string' },
      'yardstick-argument': { type: 'string', multiple: true, default: [] },
      rounds: { type: 'string', default: '3' },
    },
  });
  if (positionals.length > 1) throw new Error('Give one file of boards at most');
  const tables = GRADES.find((grade) => grade === values.tables);
  if (!tables) throw new Error(`--tables is ${GRADES.join(', ')}, not "${values.tables}"`);

  const file = positionals.length > 0 ? userPath(positionals[0]) : undefined;
  const size = values.size === undefined ? undefined : readSize(values.size);
  const seed = wholeNumber('seed', values.seed, 0);
  const count = wholeNumber('count', values.count, 1);
  const all = file ? readInstances(file, size) : dealInstances(size ?? readSize('4x4'), count, seed);
  const instances = all.filter(({ id }) => id === (values.only ?? id));
  if (instances.length === 0) throw new Error(`No board has the id "${values.only}"`);

  return {
    mode: values.mode,
    file,
    instances,
    seed,
    tables,
    yardstick: values.yardstick ? [userPath(values.yardstick), ...values['yardstick-argument']] : undefined,
    rounds: wholeNumber('rounds', values.rounds, 1),
    boardArguments: [
      ...(file ? [file] : [`--count=${count}`, `--seed=${seed}`]),
      ...(size ? [`--size=${values.size}`] : []),
    ],
  };
}
