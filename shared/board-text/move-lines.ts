/**
 * This file finds the moves in a text, without playing them. Nearly any run of U, D, L and R is legal, so only the
 * layout can tell moves from words. Comments, notes in brackets and labels are set aside first. Whatever then stands
 * between two moves stays with them, so that a slip becomes a fault and not another board.
 */
import type { Size } from '../puzzle/board.ts';
import { lastSizeIn } from './cells.ts';
import { type Moves, parseMoves } from './moves.ts';

/** A line is apart if an empty line, a label or a sentence comes before its moves. */
export type MoveLine = { readonly text: string; readonly moves: Moves; readonly isApart: boolean };

/** The lines of moves under one heading. */
export interface Section {
  readonly heading?: 'scramble' | 'solution';
  readonly size?: Size;
  readonly lines: MoveLine[];
}

const ARROW = /([↑￪⬆])|([↓￬⬇])|([←￩⬅])|[→￫➡]/g;
const DIRECTION_WORD = /\b(?:(up)|(down)|(left)|right)\b(?!.{0,60}:)/gi;
const SOLUTION = /^[^\p{L}\n]{0,9}(?:\S{1,20} )?(?:solution|lösung|розв.?язок|решение)(?!\p{L})/iu;
const SCRAMBLE = /(?:scramble|shuffle|скр[ае]мбл)(?!\p{L})/iu;
const NOTE = /\([^()]{0,200}\)|\[[^[\]]{0,200}\]|\{[^{}]{0,200}\}|\/\*[^*]{0,200}\*\//g;
/** A comment runs to the line's end. So do a timer's date, a sum such as `= 14`, and words after a dash. */
const COMMENT =
  /(?:\/\/|#(?![\d#]| ?[Ss](?:cramble|olution))|<-|@\d|= ?\d|(?<=[UDLR]\d?) --? \p{L}\p{Ll}).*/u;
/** A line also ends before a further label, a table's next column or an array's next string. */
const LINE_END =
  /(?<=[UDLR\d])[,;.]? (?=(?![UDLR\d]+\b)\p{L}{2}[\p{L}\d ]{0,20}:(?!\d))|(?<=[^\t]{4})\t(?=[^\t]{4})|(?<=\w\w"), ?(?=")/u;
/** The colon of a time ends no label. */
const LABEL = /^.*(?:(?<!\d):|:(?!\d)|=)|^ ?[a-z]\)/;
/** A cube's `R'` and a repeat such as `(R D)2` keep their marks, so that they show as slips. */
const PUNCTUATION = /[\s,;|/"`“”«»!?*[({-]+|[.)\]}](?!\d)|(?<!\d)\.|(?<![UDLR\d])'|'(?=[,\]]|$)/gi;
/** A line that was cut anywhere may open with the count of the move above. */
const BEFORE_COUNT =
  /(?<=[UDLR])\n ?(?=\d(?:$|[UDLR]| [^\d_a-z]))|(?<=(?:\d|\b|[udlr]{5})[udlr]{1,5})\n ?(?=\d(?:$|[udlr]| [^\d_]))/gm;
const LOOKALIKE = /^(?:[DdLl]ull|[Dd]ud|url|Dr)$/;

const isMove = (word: string): boolean => /^[UDLR][UDLR\d]*$/i.test(word) && !LOOKALIKE.test(word);
const isProse = (word: string): boolean =>
  /^(?!\d+x\d+$).*\p{L}/u.test(word) && !isMove(word) && !isSlip(word);
const wordsOf = (text: string): string[] => text.split(PUNCTUATION).filter(Boolean);

/** Whether a word is nearly moves, as `Q3`, `D'`, `2R` and `RULDXRU` are. */
function isSlip(word: string): boolean {
  if (/^(?:[B-HJ-Zb-z]\d?'?|\d[UDLR][UDLR\d]*|[)\]}]\d)$/.test(word)) return true;
  const others = word.replace(/[UDLR\d]/gi, '').length;
  const isWordLike = /^(?:\d|\p{L}{1,6}$)/u.test(word) && !/[UDLR]{2}.*[UDLR]|[UDLR].[UDLR]{2}/.test(word);
  return /[UDLR]/i.test(word) && others <= Math.max(1, word.length / 5) && !isWordLike;
}

/** The words from a line's first move to its last, with the slips beside them. A sentence needs several moves. */
function movesIn(code: string, followsMoves: boolean, precedesMoves: boolean): string {
  const words = wordsOf(code.trim().replace(/(?<=\b[UDLR]) (?=\d(?:$|[,;]| [UDLR]\d*\b))/gi, ''));
  const isSure = (word: string): boolean => isMove(word) || (word.length > 3 && isSlip(word));
  let start = words.findIndex(isSure);
  let end = words.findLastIndex(isSure) + 1;
  if (start < 0) return followsMoves && words.every(isSlip) ? words.join(' ') : '';
  while (start > 0 && isSlip(words[start - 1])) start--;
  while (end < words.length && (isSlip(words[end]) || /[UDLR] \d$/.test(`${words[end - 1]} ${words[end]}`)))
    end++;
  // A bare “left” after the moves may be meant as one, so it is shown as a slip.
  if (words.slice(end).every((word) => /^(?:up|down|left|right)$/i.test(word))) end = words.length;
  const run = words.slice(start, end);
  const text = run.join(' ');
  const isWrapped = (followsMoves && start === 0) || (precedesMoves && end === words.length);
  const standsOut = isWrapped
    ? /[UDLR]/.test(text)
    : text.length > 3 && /[UDLR] ?[UDLR]|[UDLRudlr]\d/.test(text);
  return !words.some(isProse) || (standsOut && run.some(isMove)) ? text : '';
}

/** Brackets hold a note, unless they hold only moves. Words such as “left” must then open the line as well. */
function withoutNotes(text: string, spell: (text: string) => string): string {
  return text.replace(NOTE, (note: string, at: number) => {
    const before = text.slice(Math.max(0, at - 2), at);
    const words = wordsOf(/(?:^|[\n:=]) ?$/.test(before) ? spell(note) : note);
    const holdsMoves = note[0] !== '/' && words.some(isMove) && !words.some(isProse);
    if (holdsMoves || /scramble"?:/i.test(note)) return note;
    // A note alone on its line must not leave an empty one, which would part the moves.
    const isAlone = /\n ?$/.test(before) && text[at + note.length] === '\n';
    return ` ${/\b\d+x\d+\b/.exec(note)?.[0] ?? (isAlone ? '//' : '')} `;
  });
}

const letterOf = (_: string, up?: string, down?: string, left?: string): string =>
  up ? 'U' : down ? 'D' : left ? 'L' : 'R';

function sectionsIn(text: string, spelling: RegExp | undefined): Section[] {
  const spell = (some: string): string => (spelling ? some.replace(spelling, letterOf) : some);
  const lines = spell(withoutNotes(text, spell))
    .replace(BEFORE_COUNT, '')
    // Initials and a tally of the moves say nothing of the board.
    .replace(/^ *(?:[A-Z]\. ?){2,3}$|\b\d+ moves?\b/gm, ' ')
    .split('\n')
    .flatMap((line) => {
      const comment = COMMENT.exec(line)?.[0] ?? '';
      const parts = line.slice(0, line.length - comment.length).split(LINE_END);
      return parts.map((code) => ({ code, comment }));
    });
  const sections: Section[] = [];
  let next: Omit<Section, 'lines'> = {};
  let open: Section | undefined;
  let isApart = false;
  let followsMoves = false;
  let followsComment = false;
  for (const [at, { code, comment }] of lines.entries()) {
    const label = LABEL.exec(code)?.[0] ?? '';
    const rest = code.slice(label.length);
    const precedesMoves = /^ *[UDLR][UDLR\d]*\b(?!.*:)/.test(lines[at + 1]?.code ?? '');
    // The line under a comment may be the rest of it, with words such as “left” or “solution”.
    const isRemark: boolean =
      followsComment && !followsMoves && !label && lines[at - 1].code !== '' && spelling === DIRECTION_WORD;
    // Moves before a colon are a label, such as L2R, unless there are many and none follow.
    const beforeColon = /^[UDLR][UDLR\d ]{3,}(?=:)/.exec(label)?.[0] ?? '';
    const found: string = isRemark ? '' : movesIn(rest, followsMoves, precedesMoves) || beforeColon;
    const intro = label || (followsComment && !found ? '' : code.split(/\b[UDLR][UDLR\d]*\b/, 1)[0]);
    const heading = SCRAMBLE.test(intro) ? 'scramble' : SOLUTION.test(intro) ? 'solution' : undefined;
    const isTiles = /^[^\p{L}]*$/u.test(rest) && /\d[ ,;|/\t]+\d+[ ,;|/\t]+\d/.test(rest);
    const size = lastSizeIn(/^\W+\d+x\d+$/.test(comment) || !code ? code + comment : code) ?? next.size;
    if (heading || isTiles || (/^ *\d+x\d/.test(code) && open?.heading !== 'solution')) open = undefined;
    next = { size, heading: isTiles ? undefined : (heading ?? next.heading) };
    if (found) {
      if (!open) {
        open = { ...next, lines: [] };
        sections.push(open);
      }
      open.lines.push({ text: found, moves: parseMoves(found), isApart: isApart || label !== '' });
      next = { size };
    }
    const isBlank = !(code + comment).trim();
    followsComment = comment !== '' || (followsComment && !found && !isBlank && !label);
    isApart = !found && (isApart || !followsComment);
    followsMoves = found !== '' || (followsMoves && followsComment);
  }
  return sections;
}

/** A text has one way to write moves. Where it has letters, an arrow or a “left” belongs to a remark. */
export function findSections(text: string): Section[] {
  for (const spelling of [undefined, ARROW, DIRECTION_WORD]) {
    if (text.search(spelling ?? /[UDLR]/i) < 0) continue;
    const sections = sectionsIn(text, spelling);
    if (sections.length > 0) return sections;
  }
  return [];
}
