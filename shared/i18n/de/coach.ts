import type * as en from '../en/coach.ts';
import { moves } from './count.ts';
import { WAYS } from './ways.ts';

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Schiebe die ${tile} ${WAYS[direction]}.`,
  slideMarked: 'Schiebe den Stein mit dem Pfeil.',
  press: (key) => `Drücke die Pfeiltaste ${WAYS[key]}.`,
  remainShortest: (amount) => `Noch ${moves(amount)} auf dem kürzesten Weg.`,
  remainFound: (amount) => `Noch ${moves(amount)} auf dem besten bekannten Weg.`,
  preparing: 'Der Coach macht sich bereit…',
  searching: 'Der Coach denkt nach…',
  solving: 'Der Coach löst. Eine Taste oder ein Klick hält ihn an.',
  stop: 'Stopp',
  stopped: 'Angehalten. Du bist dran.',
};

export const lesson: typeof en.lesson = {
  tile: 'Nummer',
  title: 'Lektion',
  step: (number, total) => `Schritt ${number} von ${total}`,
  leave: 'Lektion beenden',
  left: 'Die Lektion ist zu Ende. Du bist dran.',

  goalTile: (tile) => `Bring die ${tile} an ihren Platz`,
  goalPair: (first, second) => `Bring ${first} und ${second} zusammen ans Ziel`,
  goalLastThree: (a, b, c) => `Bring ${a}, ${b} und ${c} an ihre Plätze`,

  parkInRow: (tile) => `Parke die ${tile} in der Ecke`,
  parkInColumn: (tile) => `Parke die ${tile} ganz unten`,
  makeWay: (tile) => `Bring die ${tile} aus dem Weg`,
  lineUpInRow: (tile, first) => `Bring die ${tile} unter die ${first}`,
  lineUpInColumn: (tile, first) => `Bring die ${tile} rechts neben die ${first}`,
  turnIn: (tile) => `Drehe die ${tile} hinein`,
  follow: (tile) => `Lass die ${tile} folgen`,
  clockwise: (tile) => `Im Uhrzeigersinn, mit der ${tile}`,
  anticlockwise: (tile) => `Gegen die Uhr, mit der ${tile}`,
  walkGap: (tile) => `Führe die Lücke die Punkte entlang, vor die ${tile}.`,
  goesTo: (tile, row, column) => `Die ${tile} kommt in Reihe ${row}, Spalte ${column}.`,
  recap:
    'Die Reihen von oben, die letzten zwei spaltenweise, dann die letzten drei Steine: So löst du jedes Brett.',
  keepOn: 'Tipps anlassen',
};

export const reasons: typeof en.reasons = {
  bring: (tile) =>
    `Führe die Lücke auf die Seite der ${tile}, die zu ihrem Platz zeigt, schiebe sie hinein, und so weiter.`,
  park: (first, second) =>
    `Ist die ${first} am Platz, kommt die ${second} nicht hinein. Darum wartet die ${first} auf dem Platz der ${second}.`,
  shutIn: (first, second) =>
    `So nah an der geparkten ${first} wäre die ${second} eingesperrt. Bring erst die ${second} weg.`,
  trapped: (first, second) =>
    `Die ${first} ist am Platz, so kommt die ${second} nicht hinein. Bring die ${second} weg, dann parke die ${first}.`,
  lineUp: (first, second) =>
    `Lass die ${first} stehen. Mit der ${second} dahinter fahren beide ein wie ein Zug.`,
  turnIn: (first, second) => `So aufgereiht rückt die ${first} an ihren Platz, und die ${second} folgt.`,
  circle: (first) => `Die letzten drei können nur kreisen. Drehe so, dass die ${first} früher am Platz ist.`,
  setback: 'Das hat einen fertigen Stein verschoben. Macht nichts: Bring ihn erst zurück.',
};
