import type { FaultMessages } from '../../board-text/describe.ts';
import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import { formatSize } from '../format.ts';
import { count, movesDative, numeral } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string => count(amount, { one: '# Feld', other: '# Felder' });
const tileName = (tile: number): string => (tile === 0 ? 'die Lücke (0)' : `Stein ${tile}`);

const QUESTIONS = {
  moves: 'Diese Züge lassen sich verschieden lesen. Wähle die Stellung, die du meinst.',
  lines: 'Diese Zeilen können ein Scramble sein oder mehrere. Wähle die Stellung, die du meinst.',
  shape: 'Diese Zahlen passen zu mehreren Brettformen. Welche meinst du?',
  several: 'Aus diesem Text lassen sich mehrere Stellungen oder Herausforderungen lesen. Welche meinst du?',
};

export const boardText: FaultMessages = {
  empty: 'Gib eine Stellung, Züge, einen slidysim-Link oder eine Herausforderung ein.',
  'too-long': ({ limit }) =>
    `Der Text ist zu lang: höchstens ${count(limit, { other: '# Zeichen' })}. Füge weniger Versuche ein oder nur die Stellung oder die Herausforderung.`,
  'too-many-lines': ({ limit }) =>
    `Der Text hat mehr als ${count(limit, { one: '# Zeile', other: '# Zeilen' })}. Füge weniger Versuche ein.`,
  'no-board':
    'Dieser Text enthält keine Stellung. Schreibe sie Reihe für Reihe, mit 0 für die Lücke: 1 2 3/4 5 0/7 8 6.',
  seed: ({ seed }) =>
    `„${seed}“ ist ein Zufallsstartwert, den nur das Programm versteht, von dem er stammt. Füge die ganze Spiel-ID ein, mit Doppelpunkt und allen Steinen.`,
  'bad-size': ({ width, height }) =>
    `Ein ${formatSize({ width, height })}-Brett gibt es nicht. Jede Seite muss ${MIN_SIDE} bis ${cells(MAX_SIDE)} lang sein.`,
  'wrong-count': ({ size, found }) =>
    `Ein ${formatSize(size)}-Brett hat samt Lücke ${cells(size.width * size.height)}, dieses aber ${numeral(found)}.`,
  'missing-tile': ({ size, missing }) =>
    `Dieses ${formatSize(size)}-Brett hat ein Feld zu wenig: Es fehlt ${tileName(missing)}. Ergänze die Zahl an ihrer Stelle.`,
  'no-shape': ({ found }) =>
    `Kein Brett hat ${cells(found)}. Prüfe die Zahlen und setze / zwischen die Reihen.`,
  'ragged-row': ({ row, found, expected }) =>
    `Reihe ${row} hat ${cells(found)} statt ${expected}. Mach alle Reihen gleich lang, mit 0 für die Lücke.`,
  'not-a-tile': ({ text, row, column }) =>
    `„${text}“ in Reihe ${row}, Spalte ${column} ist kein Stein. Schreibe eine ganze Zahl oder 0 für die Lücke.`,
  'tile-out-of-range': ({ tile, row, column, highest, missing }) =>
    `In Reihe ${row}, Spalte ${column} steht ${tile}, aber die Steine dieses Bretts gehen nur bis ${highest}, und ${tileName(missing)} fehlt.`,
  'doubled-tile': ({ tile, row, column, missing }) =>
    `In Reihe ${row}, Spalte ${column} steht ${tileName(tile)} zum zweiten Mal, und ${tileName(missing)} fehlt. Ändere eine der beiden Zahlen.`,
  'illegal-move': ({ position, move, direction, size }) =>
    `Zug ${numeral(position)} (${move}) geht auf einem ${formatSize(size)}-Brett nicht: Kein Stein kann mehr ${WAYS[direction]}. Prüfe die Größe; der Buchstabe nennt die Richtung des Steins.`,
  'illegal-solution': ({ position, move, size }) =>
    `Diese Züge lösen kein ${formatSize(size)}-Brett: Vom gelösten Brett aus zurückgerechnet geht Zug ${numeral(position)} (${move}) nicht.`,
  'not-a-move': ({ position, move }) =>
    `Zug ${numeral(position)} („${move}“) ist kein gültiger Zug. Schreibe U, D, L oder R, auf Wunsch mit Anzahl: R2 D3.`,
  'huge-repeat': ({ position, limit }) =>
    `Zug ${numeral(position)} wird zu oft wiederholt. Auf keinem Brett können mehr als ${limit} Steine nacheinander in dieselbe Richtung.`,
  'stuck-solution': ({ position, move }) =>
    `Zug ${numeral(position)} (${move}) der Lösung ist in dieser Stellung nicht möglich.`,
  'short-solution': ({ made }) =>
    `Die Lösung endet nach ${movesDative(made)}, und die Stellung ist nicht gelöst.`,
  'damaged-link': 'Dieser Link ist abgeschnitten oder beschädigt. Kopiere noch einmal den ganzen Link.',
  'relay-link':
    'Dieser Link enthält mehrere Lösungen: eine Staffel, einen Marathon oder einen Durchschnitt. Füge den Link oder die Züge einer einzelnen ein.',
  'empty-link': 'Dieser Link enthält keine Züge.',
  'several-links': 'Dieser Text enthält mehrere Links zu Wiedergaben. Füge sie einzeln ein.',
  'huge-link': ({ limit }) =>
    `Dieser Link ist zu groß: Entpackt hat er mehr als ${count(limit, { other: '# Zeichen' })}.`,
  solved: 'Diese Stellung ist schon gelöst. Bring erst ein paar Steine durcheinander.',
  unsolvable: ({ swap: [a, b] }) =>
    `Diese Stellung ist unlösbar. Wie du auch schiebst, am Ende bleiben zwei Steine vertauscht. Tausche ${a} und ${b}, dann geht sie auf.`,
  'damaged-code':
    'Der Code dieser Herausforderung ist beschädigt. Kopiere noch einmal die ganze Nachricht oder lass sie dir erneut schicken.',
  'newer-code':
    'Diese Herausforderung stammt aus einer neueren Version von Fifteen. Aktualisiere die App, um sie zu spielen.',
  'damaged-export':
    'Dieser csTimer-Export ist abgeschnitten oder beschädigt. Exportiere noch einmal und ziehe die Datei ins Fenster.',
  'other-puzzle': 'Diese Sitzung gehört zu einer anderen Art von Puzzle.',
  'bad-entries': 'Kein Eintrag dieses Texts ist spielbar.',
  ambiguous: ({ about }) => QUESTIONS[about],
};
