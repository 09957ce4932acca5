export const MAX_TEXT_LENGTH = 100_000;

/** Makes one character of the many that look alike. Full NFKC would be quadratic on stacked accents. */
export function plainCharacters(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\p{Cf}\p{Variation_Selector}]|\u20e3/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×хХ]/g, 'x')
    .replace(/、/g, ',')
    .replace(/[│┃║¦┆┊]/g, '|')
    .replace(/[─-╿]/g, '-');
}

const TAG = 'code|pre|quote|spoiler|table|tbody|thead|font|size|colou?r|center|span|strong|tt|em|b|i|u';
/** Matches an HTML or BBCode tag. */
const tag = (names: string): RegExp => new RegExp(`[<[](?:${names})(?:[ =][^<>[\\]\\n]{0,200})?[>\\]]`, 'gi');

/** These apply in order. Every pattern is anchored or bounded, to keep reading linear. */
type Rewrites = readonly (readonly [RegExp, string])[];

const MARKUP: Rewrites = [
  // Mail: quoted-printable, then quoting.
  [/(?<![= ])=\n|(?<=\d )=\n/g, ''],
  [/=20|=C2=A0|&nbsp;/g, ' '],
  [/=09/g, '\t'],
  [/^ *>[ >]*>|^ *>/gm, ''],
  // Markup.
  [tag('/t[dh]'), '|'],
  [tag('/tr|br ?/?|/p|/div'), '\n'],
  [tag(`t[dhr]|p|div|/?(?:${TAG})`), ''],
  [/^ *(?:```|~~~)[a-z]*$/gim, ''],
  [/(?<![\d*])\*{1,3}(?=\w)|(?<=\w)\*{1,3}(?![\d*])/g, ''],
  [/\\n/g, '\n'],
  // A table's rules, but not a gap mark alone on its line.
  [/^(?=.*[-=_~]{3}|.*[+|:]-)[-=_~+|:.' ]+$\n?/gm, ''],
  // Sizes with spaces. `1 x 3` alone is a row with a gap in it.
  [/(?<![\d.])(\d{1,2}) (?:[x*]|by) \1(?! ?\d)/gi, '$1x$1'],
  [/(?<!\d ?)(\d{1,2}) (?:[x*]|by) (\d{1,2})(?= ?:| \p{L})/giu, '$1x$2'],
];

const TILES: Rewrites = [
  // Notes that hold numbers, and the labels of rows.
  [/(?<=\d\s{1,2})[([]\p{L}{1,20}\s[^()[\]/]{0,80}[)\]]/gu, ''],
  [/\(\S{1,5} (?:is|=|for|means|marks) [^()\n]{0,40}\)/gi, ''],
  [/(?<=[\d\],] {1,20})(?:\/\/|#|<-+) ?\p{L}.*/gu, ''],
  [/\b(\d{1,9}) (moves?|puzzle|tiles|seconds?)\b/gi, '$1$2'],
  [/^ *"?(?:row|line|zeile|reihe|ряд|рядок|строка) ?\d{1,2}\b"?[:.)]?/gim, ''],
  [/^ *\d{1,3}[.)] (?=.*\d\/\d)/gm, ''],
  // A game ID is one line, however it was wrapped.
  [/\n(?:(?<=,\n)|(?= ?,))(?<=\dx\d\d?:\d[\d,\n ]{1,400}) ?/g, ''],
  // Cells.
  [/\[ {1,3}\]|\( {1,3}\)|#?\bn\/a\b/gi, ' _ '],
  [/(?<=(?:^|[;\t])"?\d{1,2}),00(?="?(?:$|[;\t]))/gm, ''],
  [/(?<=\d)[-+](?=\d)/g, ' '],
  [/(?<=\d\.\d{1,2})\.(?=\d)|(?<=\d)\.(?=\d{1,2}\.\d)/g, ' '],
];

const rewrite = (text: string, rewrites: Rewrites): string =>
  rewrites.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** Takes away what mail, forums and tables wrap round a text. */
export const withoutMarkup = (text: string): string => rewrite(text, MARKUP);
/** Takes away the numbers that are no tiles, and parts those that are. It would spoil times and dates. */
export const plainTiles = (text: string): string => rewrite(text, TILES);
