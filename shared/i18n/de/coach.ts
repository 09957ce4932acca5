import type * as en from '../en/coach.ts';
import { moves } from './count.ts';
import { WAYS } from './ways.ts';

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Schiebe die [${tile}] ${WAYS[direction]}.`,
  slideMarked: 'Schiebe den Stein mit dem Pfeil.',
  press: (key) => `Drücke die Pfeiltaste ${WAYS[key]}.`,
  remainShortest: (amount) => `Noch ${moves(amount)} auf dem kürzesten Weg.`,
  remainFound: (amount) => `Noch ${moves(amount)} auf dem besten bekannten Weg.`,
  preparing: 'Der Coach macht sich bereit…',
  searching: 'Der Coach denkt nach…',
  solving: 'Der Coach löst das Brett. Mit jeder Taste hältst du ihn an.',
  stop: 'Stopp',
  stopped: 'Angehalten. Du bist dran.',
  slideBlank: (direction) => `Schiebe den Stein mit dem großen Pfeil ${WAYS[direction]}.`,
};

export const lesson: typeof en.lesson = {
  tile: 'Nummer',
  title: 'Lektion',
  step: (number, total) => `Schritt ${number} von ${total}`,
  leave: 'Tipps ausschalten',
  left: 'Die Tipps sind aus. Du bist dran.',

  goalTile: (tile) => `Bring die [${tile}] an ihren Platz`,
  goalPair: (first, second) => `Bring [${first}] und [${second}] zusammen ans Ziel`,

  parkInRow: (tile) => `Stell die [${tile}] erst in die Ecke`,
  parkInColumn: (tile) => `Stell die [${tile}] erst nach unten`,
  makeWay: (tile) => `Bring die [${tile}] aus dem Weg`,
  lineUpInRow: (tile, first) => `Bring die [${tile}] unter die [${first}]`,
  lineUpInColumn: (tile, first) => `Bring die [${tile}] rechts neben die [${first}]`,
  turnIn: (tile) => `Jetzt darf die [${tile}] an ihren Platz`,
  follow: (tile) => `Lass die [${tile}] folgen`,
  clockwise: 'Drehe im Uhrzeigersinn',
  anticlockwise: 'Drehe gegen den Uhrzeigersinn',
  makeRoom: (tile, direction) =>
    `Folge den Pfeilen und mach Platz. Dann kann die [${tile}] ${WAYS[direction]}.`,
  goesTo: (tile, row, column) => `Die [${tile}] kommt in Reihe ${row}, Spalte ${column}.`,
  recap: 'Erst Reihen, dann Spalten, dann die letzten drei Steine. So löst du jedes Brett.',
  keepOn: 'Tipps anlassen',
};

export const reasons: typeof en.reasons = {
  bring: (tile) =>
    `Mach vor der [${tile}] Platz und schiebe sie hinein. Wiederhole das, bis sie am Ziel ist.`,
  park: (first, second) =>
    `Ist die [${first}] zuerst am Platz, kommt die [${second}] nicht hinein. Darum wartet die [${first}] an der Fahne.`,
  tooClose: (tile) => `Die [${tile}] ist zu nah und würde stecken bleiben. Bring sie erst weg.`,
  trapped: (first, second) =>
    `Die [${first}] ist am Platz, so kommt die [${second}] nicht hinein. Bring die [${second}] weg und beginne beide neu.`,
  lineUp: (first, second) =>
    `Lass die [${first}] stehen. Mit der [${second}] dahinter fahren beide ein wie ein Zug.`,
  turnIn: (first, second) =>
    `Beide sind bereit. Die [${first}] fährt zuerst ein, und die [${second}] folgt ihr.`,
  circle: (tile) => `Diese drei können nur kreisen. So herum ist die [${tile}] bald am Platz.`,
  setback: 'Du hast einen fertigen Stein verschoben. Macht nichts: Bring ihn erst zurück.',
};
