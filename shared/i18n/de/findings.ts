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

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line}: Hier ging am meisten verloren, ${moves(played)} statt ${method} mit der Methode. Übe diesen Teil.`,
  overPossible: (line, played, spare) =>
    `${line}: Hier ging am meisten verloren, ${spare} von ${movesDative(played)} waren überzählig. Sieh dir den kürzeren Weg an.`,
  time: (line, all, paused) =>
    `${line}: Hier ging am meisten verloren, ${paused} von ${all} s Stillstand. Halte früher nach dem nächsten Stein Ausschau.`,
  clean: 'In diesem Spiel fällt kein Fehler auf.',
  cleanWithHelp: 'Wo du allein gespielt hast, fällt kein Fehler auf.',
};

export const findings: typeof en.findings = {
  title: 'Befunde',
  names: {
    pause: 'Eine Denkpause',
    circle: 'Ein Kreis',
    circles: 'Kleine Kreise',
    'broken-line': 'Eine zerstörte Linie',
    'lone-corner': 'Eine gefangene Ecke',
    'long-way': 'Ein langer Weg',
  },
  atMove: (move) => `Vor Zug ${move}`,
  pause: (time, tile) => `Du hast ${time} s gezögert und dann die ${tile} bewegt.`,
  circle: (played) => `Nach ${movesDative(played)} warst du wieder in derselben Stellung.`,
  circles: (times, played) =>
    `${times} kurze Umwege führten zum Anfang zurück und kosteten zusammen ${moves(played)}. Dies ist der längste.`,
  brokenLine: (line, played) =>
    `${line} war fertig und wurde zerstört. Nach ${movesDative(played)} war sie wieder ganz.`,
  loneCorner: (line, tile, played) =>
    `${line} war fertig bis auf die ${tile}, die dann ${moves(played)} brauchte. Bring die letzten zwei zusammen hinein.`,
  longWay: (line, played, method) =>
    `${line}: ${moves(played)}. Aus derselben Stellung braucht die Methode ${method}.`,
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
