import type * as en from '../en/findings.ts';
import { moves, movesDative } from './count.ts';

export const stages: typeof en.stages = {
  row: (row) => `Reihe ${row}`,
  rows: (first, last) => `Reihen ${first}–${last}`,
  column: (column) => `Spalte ${column}`,
  columns: (first, last) => `Spalten ${first}–${last}`,
  fringe: (row, column) => `Reihe ${row} mit Spalte ${column}`,
  halves: {
    sort: 'Hälften sortieren',
    left: 'Die linke Hälfte',
    right: 'Die rechte Hälfte',
    top: 'Die obere Hälfte',
    bottom: 'Die untere Hälfte',
  },
  ways: {
    rows: 'In Reihen gelöst',
    columns: 'In Spalten gelöst',
    fringes: 'In Schichten gelöst',
    halves: 'In Hälften gelöst',
  },
};

export const advice: typeof en.advice = {
  pause: 'Such den nächsten Stein schon vorher',
  circle: 'Dreh dich nicht im Kreis',
  brokenLine: 'Lass fertige Steine liegen',
  loneCorner: (first, last) => `Bring [${first}] und [${last}] zusammen hinein`,
  fewerMoves: (stage) => `${stage}: Das geht mit weniger Zügen`,
};

export const findings: typeof en.findings = {
  title: 'Was besser geht',
  atMove: (move) => `Vor Zug ${move}`,
  span: (first, last) => `Züge ${first}–${last}`,
  pause: (time, tile) => `Das Spiel stand ${time} s still, bevor sich [${tile}] bewegte.`,
  circle: (played) => `Nach ${movesDative(played)} lag jeder Stein wieder da, wo er vorher war.`,
  circles: (played) =>
    `Ein paar kurze Umwege führten zu ihrem Anfang zurück. Zusammen kosteten sie ${moves(played)}.`,
  brokenLine: (stage, played) =>
    `${stage} war fertig und geriet durcheinander. Nach ${movesDative(played)} stimmte alles wieder.`,
  loneCorner: (first, last, played) =>
    `[${first}] war zuerst am Platz, darum kam [${last}] nicht hinein. Das dauerte noch ${moves(played)}.`,
  againstGoal: (played, goal) => `Das dauerte ${moves(played)}. Ziel dafür: ${moves(goal)}.`,
  shorterWay: (played, shorter) => `Das dauerte ${moves(played)}. Es geht auch in ${movesDative(shorter)}.`,
};
