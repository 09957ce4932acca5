import type * as en from '../en/findings.ts';
import { count, moves, movesDative } from './count.ts';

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
  bars: 'Ein Balken ist die verlorene Zeit: voll für überzählige Züge, gestreift für Pausen.',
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

export const insights: typeof en.insights = {
  title: 'Einblicke',
  span: 'Spiele',
  last: (games) => `Letzte ${games}`,
  studying: 'Deine Spiele werden untersucht…',
  needsMore: (games) =>
    count(games, { one: 'Gewinne noch # Spiel dieser Größe', other: 'Gewinne noch # Spiele dieser Größe' }),
  whatComes:
    'Dann siehst du hier, wo Zeit und Züge bleiben und was du üben solltest. Es zählen nur zufällige Spiele und Tagespuzzles, die du ohne Hilfe gewonnen hast.',
  practise: (chapter) => `Üben: ${chapter}`,
  spare: 'Überzählige Züge',
  pauses: 'Pausen',
  cost: 'Verlust',
  habits: {
    tile: 'Einzelne Steine kommen auf Umwegen an ihren Platz',
    'row-pair': 'Die letzten zwei Steine einer Reihe dauern lange',
    trap: 'Du setzt den vorletzten Stein einer Reihe allein, und die Ecke ist gefangen',
    'column-pair': 'Die Spalten der letzten zwei Reihen dauern lange',
    'last-three': 'Die letzten drei Steine kommen auf dem langen Weg an ihren Platz',
  },
  habit: (habit, over) => `${habit}: pro Spiel etwa ${moves(over)} mehr als mit der Methode.`,
  byMoves: (stage, spare) => `${stage}: Hier ist am meisten zu holen, etwa ${moves(spare)} pro Spiel.`,
  byPauses: (stage, time) => `${stage}: Hier ist am meisten zu holen, etwa ${time} s Pausen pro Spiel.`,
  seconds: (time) => `${time} s`,
  trends: {
    better: (before, now) => `Es wird besser: Der Verlust pro Spiel war ${before} und ist jetzt ${now}.`,
    same: 'Das hat sich in diesen Spielen kaum verändert.',
    worse: (before, now) => `Der Verlust pro Spiel ist gestiegen: Er war ${before} und ist jetzt ${now}.`,
  },
  movesFirst: (spare, paused) =>
    `Bei den Zügen ist mehr zu holen als beim Tempo: Überzählige Züge kosten dich pro Spiel ${spare} s, Pausen ${paused} s.`,
  paceFirst: (spare, paused) =>
    `Beim Tempo ist mehr zu holen als bei den Zügen: Pausen kosten dich pro Spiel ${paused} s, überzählige Züge ${spare} s.`,
  means: (way, games) => `${way}: ${count(games, { one: '# Spiel', other: 'Mittel aus # Spielen' })}.`,
};
