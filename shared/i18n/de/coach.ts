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
  parShortest: (played, par) => `Du ${played} · kürzester Weg ${par}`,
  parFound: (played, par) => `Du ${played} · bester bekannter Weg ${par}`,
};

export const lesson: typeof en.lesson = {
  title: 'Lektion',
  step: (number, total) => `Schritt ${number} von ${total}`,
  leave: 'Lektion beenden',
  left: 'Die Lektion ist zu Ende. Du bist dran.',

  goalTile: (tile) => `Bring die ${tile} an ihren Platz`,
  goalPair: (first, second) => `Bring ${first} und ${second} zusammen ans Ziel`,
  goalLastThree: (a, b, c) => `Bring ${a}, ${b} und ${c} an ihre Plätze`,

  bringFirst: (tile) =>
    `Gelöst wird von oben, Reihe für Reihe. Die ${tile} gehört ins gestrichelte Feld. Bring die Lücke vor sie und schiebe sie hinein.`,
  bringNext: (tile) =>
    `Führe die Lücke auf die Seite der ${tile}, die zu ihrem gestrichelten Feld zeigt, schiebe sie hinein und wiederhole das. Umgehe fertige Steine.`,
  bringNewRow: (tile) =>
    `Eine Reihe ist fertig und bleibt, wie sie ist. Übrig ist ein kleineres Puzzle, und es beginnt mit der ${tile}.`,
  parkInRow: (first, second) =>
    `Allein käme die ${second} nur hinein, wenn sie die ${first} verdrängt. Parke die ${first} also in der Ecke, auf dem Platz der ${second}, auch wenn sie schon am Ziel ist.`,
  parkInColumn: (first, second) =>
    `Zwei Reihen sind zu eng für Umwege, darum geht es paarweise, Spalte für Spalte. Parke erst die ${first} auf dem Platz der ${second}.`,
  makeWayInRow: (first, second) =>
    `Hier wäre die ${second} neben der ${first} eingesperrt. Bring die ${second} zwei Reihen nach unten, auch wenn sich die ${first} dabei bewegt, und parke dann die ${first}.`,
  makeWayInColumn: (first, second) =>
    `Hier wäre die ${second} neben der ${first} eingesperrt. Bring die ${second} zwei Spalten nach rechts, auch wenn sich die ${first} dabei bewegt, und parke dann die ${first}.`,
  lineUpInRow: (first, second) =>
    `Lass die ${first} stehen und bring die ${second} direkt darunter. Dann fahren beide hintereinander ein, wie zwei Waggons.`,
  lineUpInColumn: (first, second) =>
    `Lass die ${first} stehen und bring die ${second} rechts daneben. Dann fahren beide hintereinander ein, wie zwei Waggons.`,
  turnIn: (first, second) =>
    `Beide stehen bereit. Ist ihr Platz frei, rückt die ${first} ein und die ${second} folgt. Keine verdrängt die andere.`,
  circle:
    'Drei Steine auf vier Feldern können nur kreisen. Schiebe sie in derselben Richtung weiter, bis alle am Platz sind.',
  setback:
    'Das hat einen fertigen Stein verschoben. Macht nichts: Bring ihn erst zurück und mach dann weiter, wo du warst.',

  walkGap: (tile, direction, ahead) =>
    `Schiebe die ${tile} ${WAYS[direction]}, damit die Lücke vor die ${ahead} kommt.`,
  slideIn: (tile, direction) => `Schiebe die ${tile} ${WAYS[direction]} in die Lücke.`,

  recap:
    'Die Reihen von oben, die letzten zwei spaltenweise, dann die letzten drei Steine: So löst du jedes Brett.',
  keepOn: 'Tipps anlassen',
};
