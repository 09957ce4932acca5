/**
 * This file finds the moves in a text, without playing them. Nearly any run of U, D, L and R is legal, so only the
 * layout can tell moves from words. Comments, notes in brackets and labels are set aside first. Whatever then stands
 * between two moves stays with them, so that a slip becomes a fault and not another board.
 */
import type { Size } from '../puzzle/board.ts';
import { lastSizeIn } from './cells.ts';
import { type Moves, parseMoves } from './moves.ts';

export interface MoveLine {
  readonly text: string;
  readonly moves: Moves;
  /** Whether an empty line, a label or a sentence comes before the moves. */
  readonly isApart: boolean;
  /** The text without what may as well be a remark: the rest of a comment, a signature, a “left” in a sentence. */
  readonly sureText: string;
}

/** The lines of moves under one heading. */
export interface Section {
  readonly heading?: 'scramble' | 'solution';
  readonly size?: Size;
  readonly lines: MoveLine[];
}

/** So few letters may be someone's initials, or the name of a row. */
export const INITIALS = /^\D{1,5}$|^[A-Z] \d$/;
const ARROW = /([↑￪⬆])|([↓￬⬇])|([←￩⬅])|[→￫➡]/g;
const DIRECTION_WORD = /\b(?:(up)|(down)|(left)|right)\b(?!.{0,60}:)/gi;
/** An arrow between a word and a move may only point, as in `Mine → R2 D ← the best`. */
const POINTER = /(?<=(?:^|\s)([^\s←-↓]{1,40}) )[←→](?= ([^\s←-↓]{1,40})(?:\s|$))/g;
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
const LABEL = /^.*(?:(?<!\d):|:(?!\d)|=)|^ ?[a-z]\)(?= +[UDLR][UDLR\d]*\b)|^ ?moves\b/i;
/** A cube's `R'` and a repeat such as `(R D)2` keep their marks, so that they show as slips. */
const PUNCTUATION = /[\s,;|/"`“”«»!?*[({-]+|[.)\]}](?!\d)|(?<!\d)\.|(?<![UDLR\d])'|'(?=[,\]]|$)/gi;
/** A line that was cut anywhere may open with the count of the move above. */
const BEFORE_COUNT =
  /(?<=[UDLR])\n ?(?=\d(?:$|[UDLR]| [^\d_a-z]))|(?<=(?:\d|\b|[udlr]{5})[udlr]{1,5})\n ?(?=\d(?:$|[udlr]| [^\d_]))/gm;
const LOOKALIKE = /^(?:[DdLl]ull|[Dd]ud|url|Dr)$/;

const isMove = (word: string): boolean => /^[UDLR][UDLR\d]*$/i.test(word) && !LOOKALIKE.test(word);
const isDirection = (word: string): boolean => /^(?:up|down|left|right)$/i.test(word);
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

const letterOf = (_: string, up?: string, down?: string, left?: string): string =>
  up ? 'U' : down ? 'D' : left ? 'L' : 'R';
const wordsAsLetters = (text: string): string => text.replace(DIRECTION_WORD, letterOf);

/** A pointer becomes a word, because a “left” beside moves is doubtful in just the same way. */
function arrowsAsLetters(text: string): string {
  const isWord = (word: string): boolean => /^\d+$|\d[,/]\d/.test(word) || wordsOf(word).some(isProse);
  const pointerAsWord = (arrow: string, before: string, after: string): string => {
    if (!isWord(after) && (!isWord(before) || before.endsWith(':'))) return arrow;
    return arrow === '←' ? 'left' : 'right';
  };
  return text.replace(POINTER, pointerAsWord).replace(ARROW, letterOf);
}

type LineText = Pick<MoveLine, 'text' | 'sureText'>;

/** The words from a line's first move to its last, with the slips beside them. A sentence needs several moves. */
function movesIn(code: string, followsMoves: boolean, precedesMoves: boolean): LineText | undefined {
  const words = wordsOf(code.trim().replace(/(?<=\b[UDLR]) (?=\d(?:$|[,;]| [UDLR]\d*\b))/gi, ''));
  const line = words.join(' ');
  if (line === '') return undefined;
  if (words.every(isDirection)) return { text: wordsAsLetters(line), sureText: '' };
  if (followsMoves && precedesMoves && LOOKALIKE.test(line)) return { text: line, sureText: '' };
  const isSure = (word: string): boolean => isMove(word) || (word.length > 3 && isSlip(word));
  let start = words.findIndex(isSure);
  let end = words.findLastIndex(isSure) + 1;
  if (start < 0) return followsMoves && words.every(isSlip) ? { text: line, sureText: line } : undefined;
  while (start > 0 && isSlip(words[start - 1])) start--;
  while (end < words.length && (isSlip(words[end]) || /[UDLR] \d$/.test(`${words[end - 1]} ${words[end]}`)))
    end++;
  // A line that ends in “left” has mixed two notations, so the word is shown as a slip.
  if (words.slice(end).every(isDirection)) end = words.length;
  const run = words.slice(start, end);
  const sureText = run.join(' ');
  const isWrapped = (followsMoves && start === 0) || (precedesMoves && end === words.length);
  const standsOut = isWrapped
    ? /[UDLR]/.test(sureText)
    : sureText.length > 3 && /[UDLR] ?[UDLR]|[UDLRudlr]\d/.test(sureText);
  const isSentence = words.some((word) => isProse(word) && !isDirection(word));
  if (isSentence && !(standsOut && run.some(isMove))) return undefined;
  while (start > 0 && isDirection(words[start - 1])) start--;
  while (end < words.length && isDirection(words[end])) end++;
  const hasWordsBeside = end - start > run.length;
  return { text: hasWordsBeside ? wordsAsLetters(words.slice(start, end).join(' ')) : sureText, sureText };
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

function codeAndComments(text: string): { code: string; comment: string }[] {
  // Initials and a tally of the moves say nothing of the board.
  const plain = text.replace(BEFORE_COUNT, '').replace(/^ *(?:[A-Z]\. ?){2,3}$|\b\d+ moves?\b/gm, ' ');
  return plain.split('\n').flatMap((line) => {
    const comment = COMMENT.exec(line)?.[0] ?? '';
    const parts = line.slice(0, line.length - comment.length).split(LINE_END);
    return parts.map((code) => ({ code, comment }));
  });
}

function sectionsIn(text: string, isInWords: boolean): Section[] {
  const spell = (some: string): string => (isInWords ? wordsAsLetters(some) : some);
  const lines = codeAndComments(spell(withoutNotes(text, spell)));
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
    // The line under a comment may be the rest of it. In words such as “left”, it plainly is.
    const mayBeRemark: boolean = followsComment && !label;
    const isUnderRemark: boolean = mayBeRemark && !followsMoves && lines[at - 1].code.trim() !== '';
    const isRemark: boolean = isInWords ? isUnderRemark : mayBeRemark && wordsOf(rest).every(isDirection);
    // Moves before a colon are a label, such as L2R, unless there are many and none follow.
    const beforeColon = /^[UDLR][UDLR\d ]{3,}(?=:)/.exec(label)?.[0] ?? '';
    const inRest: LineText | undefined = isRemark ? undefined : movesIn(rest, followsMoves, precedesMoves);
    const found: LineText | undefined = inRest ?? movesIn(beforeColon, false, false);
    const intro = label || (followsComment && !found ? '' : code.split(/\b[UDLR][UDLR\d]*\b/, 1)[0]);
    const heading = SCRAMBLE.test(intro) ? 'scramble' : SOLUTION.test(intro) ? 'solution' : undefined;
    const isTiles = /^[^\p{L}]*$/u.test(rest) && /\d[ ,;|/\t]+\d+[ ,;|/\t]+\d/.test(rest);
    const size = lastSizeIn(/^\W+\d+x\d+$/.test(comment) || !code ? code + comment : code) ?? next.size;
    if (heading || isTiles || (/^ *\d+x\d/.test(code) && open?.heading !== 'solution')) open = undefined;
    next = { size, heading: isTiles ? undefined : (heading ?? next.heading) };
    if (found) {
      open ??= { ...next, lines: [] };
      if (open.lines.length === 0) sections.push(open);
      const mayBeSignature = isApart && !label && open.lines.length > 0 && INITIALS.test(found.text);
      const sureText = !comment && (mayBeRemark || mayBeSignature) ? '' : found.sureText;
      const moves = parseMoves(found.text);
      open.lines.push({ text: found.text, sureText, moves, isApart: isApart || label !== '' });
      next = { size };
    }
    const isBlank = !(code + comment).trim();
    followsComment = comment !== '' || (followsComment && !found && !isBlank && !label);
    isApart = !found && (isApart || !followsComment);
    followsMoves = found !== undefined || (followsMoves && followsComment);
  }
  return sections;
}

/** In a text that has no letters or arrows for moves, words such as “left” take their place. */
export function findSections(text: string): Section[] {
  const lettered = arrowsAsLetters(text);
  const sections = /[UDLR]/i.test(lettered) ? sectionsIn(lettered, false) : [];
  const hasLetters = sections.some(({ lines }) => lines.some(({ sureText }) => sureText));
  const inWords = !hasLetters && text.search(DIRECTION_WORD) >= 0 ? sectionsIn(lettered, true) : [];
  return inWords.length > 0 ? inWords : sections;
}

/** The moves without what may be a remark. With `runsOn`, the last remark takes all the lines under it as well. */
export function withoutDoubts(sections: readonly Section[], runsOn: boolean): Section[] {
  return sections.flatMap((section) => {
    const end = runsOn ? section.lines.findLastIndex(({ sureText }) => !sureText) : -1;
    const sure = section.lines.slice(0, end > 0 ? end : undefined).filter(({ sureText }) => sureText);
    const lines = sure.map((line) => ({ ...line, text: line.sureText, moves: parseMoves(line.sureText) }));
    return lines.length > 0 ? { ...section, lines } : [];
  });
}
