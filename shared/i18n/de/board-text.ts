import type * as en from '../en/board-text.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string => count(amount, { one: '# Feld', other: '# Felder' });
const tileName = (tile: number): string => (tile === 0 ? 'die Lücke (0)' : `Stein ${tile}`);

export const boardText: typeof en.boardText = {
  empty: 'Gib eine Stellung, einen Scramble oder eine Herausforderung ein, oder füge sie ein.',
  tooLong: (limit) =>
    `Der Text ist zu lang: höchstens ${count(limit, { other: '# Zeichen' })}. Füge weniger Versuche ein oder nur die Stellung oder die Herausforderung.`,
  noBoard:
    'Dieser Text enthält keine Stellung. Schreibe sie Reihe für Reihe, mit 0 für die Lücke: 1 2 3/4 5 0/7 8 6.',
  seed: (seed) =>
    `„${seed}“ ist ein Zufallsstartwert, den nur das Programm versteht, von dem er stammt. Füge die ganze Spiel-ID ein, mit Doppelpunkt und allen Steinen.`,
  badSize: (size, least, most) =>
    `Ein ${size}-Brett gibt es nicht. Jede Seite muss ${least} bis ${cells(most)} lang sein.`,
  wrongCount: (size, expected, found) =>
    `Ein ${size}-Brett hat samt Lücke ${cells(expected)}, dieses aber ${found}.`,
  missingTile: (size, tile) =>
    `Dieses ${size}-Brett hat ein Feld zu wenig: Es fehlt ${tileName(tile)}. Ergänze die Zahl an ihrer Stelle.`,
  noShape: (found) => `Kein Brett hat ${cells(found)}. Prüfe die Zahlen und setze / zwischen die Reihen.`,
  raggedRow: (row, found, expected) =>
    `Reihe ${row} hat ${cells(found)} statt ${expected}. Mach alle Reihen gleich lang, mit 0 für die Lücke.`,
  notATile: (text, row, column) =>
    `„${text}“ in Reihe ${row}, Spalte ${column} ist kein Stein. Schreibe eine ganze Zahl oder 0 für die Lücke.`,
  tileOutOfRange: (tile, row, column, highest, missing) =>
    `In Reihe ${row}, Spalte ${column} steht ${tile}, aber die Steine dieses Bretts gehen nur bis ${highest}, und ${tileName(missing)} fehlt.`,
  doubledTile: (tile, row, column, missing) =>
    `In Reihe ${row}, Spalte ${column} steht ${tileName(tile)} zum zweiten Mal, und ${tileName(missing)} fehlt. Ändere eine der beiden Zahlen.`,
  illegalMove: (position, move, direction, size) =>
    `Zug ${position} (${move}) geht auf einem ${size}-Brett nicht: Kein Stein kann mehr ${WAYS[direction]}. Prüfe die Größe; der Buchstabe nennt die Richtung des Steins.`,
  illegalSolution: (position, move, size) =>
    `Diese Züge lösen kein ${size}-Brett: Vom gelösten Brett aus zurückgerechnet geht Zug ${position} (${move}) nicht.`,
  gapMoves:
    'Nennen die Buchstaben die Richtung der Lücke, passen alle Züge, und du kannst diese Stellung öffnen.',
  notAMove: (position, text) =>
    `Zug ${position} („${text}“) ist kein gültiger Zug. Schreibe U, D, L oder R, auf Wunsch mit Anzahl: R2 D3.`,
  hugeRepeat: (position, limit) =>
    `Zug ${position} wird zu oft wiederholt. Auf keinem Brett können mehr als ${limit} Steine nacheinander in dieselbe Richtung.`,
  solved: 'Diese Stellung ist schon gelöst. Bring erst ein paar Steine durcheinander.',
  unsolvable: (a, b) =>
    `Diese Stellung ist unlösbar. Wie du auch schiebst, am Ende bleiben zwei Steine vertauscht. Tausche ${a} und ${b}, dann geht sie auf.`,
  gapFirst:
    'Sie passt auch zu einem Ziel mit der Lücke am Anfang. Du kannst ihren Zwilling öffnen: dieselbe Aufgabe, um 180° gedreht und neu nummeriert.',
  damagedCode:
    'Der Code dieser Herausforderung ist beschädigt. Kopiere noch einmal die ganze Nachricht oder lass sie dir erneut schicken.',
  newerCode:
    'Diese Herausforderung stammt aus einer neueren Version von Fifteen. Aktualisiere die App, um sie zu spielen.',
  whichShape: 'Diese Zahlen passen zu mehreren Brettformen. Welche meinst du?',
  whichBoard:
    'Aus diesem Text lassen sich mehrere Stellungen oder Herausforderungen lesen. Welche meinst du?',
};
