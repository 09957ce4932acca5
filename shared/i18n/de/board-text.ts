import type * as en from '../en/board-text.ts';
import { count, movesDative } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string => count(amount, { one: '# Feld', other: '# Felder' });
const tileName = (tile: number): string => (tile === 0 ? 'die Lücke (0)' : `Stein ${tile}`);

export const boardText: typeof en.boardText = {
  empty: 'Gib eine Stellung, Züge, einen slidysim-Link oder eine Herausforderung ein.',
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
  stuckSolution: (position, move) =>
    `Zug ${position} (${move}) der Lösung ist in dieser Stellung nicht möglich.`,
  shortSolution: (made) => `Die Lösung endet nach ${movesDative(made)}, und die Stellung ist nicht gelöst.`,
  damagedLink: 'Dieser Link ist abgeschnitten oder beschädigt. Kopiere noch einmal den ganzen Link.',
  relayLink:
    'Dieser Link enthält mehrere Lösungen: eine Staffel, einen Marathon oder einen Durchschnitt. Füge den Link oder die Züge einer einzelnen ein.',
  emptyLink: 'Dieser Link enthält keine Züge.',
  severalLinks: 'Dieser Text enthält mehrere Links zu Wiedergaben. Füge sie einzeln ein.',
  hugeLink: (limit) =>
    `Dieser Link ist zu groß: Entpackt hat er mehr als ${count(limit, { other: '# Zeichen' })}.`,
  solved: 'Diese Stellung ist schon gelöst. Bring erst ein paar Steine durcheinander.',
  unsolvable: (a, b) =>
    `Diese Stellung ist unlösbar. Wie du auch schiebst, am Ende bleiben zwei Steine vertauscht. Tausche ${a} und ${b}, dann geht sie auf.`,
  gapFirst:
    'Sie passt auch zu einem Ziel mit der Lücke am Anfang. Du kannst ihren Zwilling öffnen: dieselbe Aufgabe, um 180° gedreht und neu nummeriert.',
  damagedCode:
    'Der Code dieser Herausforderung ist beschädigt. Kopiere noch einmal die ganze Nachricht oder lass sie dir erneut schicken.',
  newerCode:
    'Diese Herausforderung stammt aus einer neueren Version von Fifteen. Aktualisiere die App, um sie zu spielen.',
  whichMoves: 'Diese Züge lassen sich verschieden lesen. Wähle die Stellung, die du meinst.',
  whichShape: 'Diese Zahlen passen zu mehreren Brettformen. Welche meinst du?',
  whichBoard:
    'Aus diesem Text lassen sich mehrere Stellungen oder Herausforderungen lesen. Welche meinst du?',
};
