import { failure, type Result, success } from '../result.ts';

/** This counts visible characters: a flag, a family emoji or a letter with its accents is one. */
export const MAX_NAME_LENGTH = 24;
/** This counts UTF-16 units. The longest emoji has 15, so no real name comes near. */
export const MAX_NAME_UNITS = 1000;
const MAX_CHARACTER_UNITS = 32;

export type NameFault = { kind: 'empty' } | { kind: 'too-long'; limit: number };

const SPACES = /[\s\u0085\u2800\u3164\uffa0]+/gu;
/** These are controls, lone surrogates, undecodable bytes and format marks, but for the joiners and tags that scripts and emoji need. */
const UNWANTED = /[\p{Cc}\p{Cs}\ufffd]|(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/gu;
/** Tibetan and Burmese stack up to five marks on a letter; more only spill over the rows nearby. */
const MARK_FLOOD = /((?:\p{M}\p{Cf}*){5})[\p{M}\p{Cf}]+/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Gives the name as it is stored and shown, or why there is none. */
export function checkName(typed: string): Result<string, NameFault> {
  const tooLong = failure({ kind: 'too-long', limit: MAX_NAME_LENGTH });
  if (typed.length > MAX_NAME_UNITS) return tooLong;
  const name = typed
    .replace(UNWANTED, (character) => (/[\t-\r\u0085]/.test(character) ? ' ' : ''))
    .replace(SPACES, ' ')
    .normalize('NFC')
    .replace(MARK_FLOOD, '$1')
    .trim();
  if (!VISIBLE.test(name)) return failure({ kind: 'empty' });
  if (name.length <= MAX_NAME_LENGTH) return success(name);

  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const fits =
    characters.length <= MAX_NAME_LENGTH && characters.every(({ length }) => length <= MAX_CHARACTER_UNITS);
  return fits ? success(name) : tooLong;
}

/** A bad name becomes an empty one, because its score must be kept. */
export function nameOrNone(typed: string): string {
  const name = checkName(typed);
  return name.ok ? name.value : '';
}
