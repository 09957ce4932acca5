import type * as en from '../en/progress.ts';
import { count, moves } from './count.ts';

export const progress: typeof en.progress = {
  emptyTitle: (size) => `Noch keine Spiele auf ${size}`,
  emptyBody: 'Spiele ein Spiel zu Ende, dann erscheinen hier Diagramm, Durchschnitte und Wiedergaben.',
  played: (games) => count(games, { one: '# Spiel gespielt', other: '# Spiele gespielt' }),
  needsRanked: 'Löse ein voll gemischtes Brett ohne Tipp, dann beginnt dein Diagramm.',
  seconds: (seconds) => `${seconds}\u00a0s`,
  minutes: (minutes) => `${minutes}\u00a0Min.`,
  usually: (amount) => `Du brauchst meist ${amount}`,
  noChange: (usually) => `${usually}, ohne klare Änderung`,
  changes: {
    time: {
      better: (amount, when) => `${amount} schneller als ${when}`,
      worse: (amount, when) => `${amount} langsamer als ${when}`,
    },
    moves: {
      better: (amount, when) => `${amount} weniger als ${when}`,
      worse: (amount, when) => `${amount} mehr als ${when}`,
    },
  },
  before: 'vorher',
  measure: 'Diagramm für',
  chartLabels: { time: 'Zeit deiner gewerteten Siege', moves: 'Züge deiner gewerteten Siege' },
  meanOf: (result, wins) => `${result}, Mittel aus ${count(wins, { one: '# Sieg', other: '# Siegen' })}`,
  outline: (first, last, lowest) => `Anfang der Linie: ${first}, Ende: ${last}, tiefster Punkt: ${lowest}`,
  chartToCome: 'Das Diagramm beginnt mit deinem zweiten gewerteten Sieg.',
  folds: {
    averages: 'Schnitte und Bestwerte',
    stages: 'Wo deine Züge bleiben',
    games: 'Frühere Spiele',
    sessions: 'Tempo-Sitzungen',
  },

  games: 'Spiele',
  outcomes: {
    ranked: (games) => count(games, { other: '# gewertet' }),
    practice: (games) => count(games, { other: '# im Training' }),
    assisted: (games) => count(games, { other: '# mit Hilfe' }),
    abandoned: (games) => count(games, { other: '# aufgegeben' }),
  },
  overWins: (wins) => count(wins, { one: 'Aus # gewerteten Sieg', other: 'Aus # gewerteten Siegen' }),
  noWins: 'Noch kein gewerteter Sieg',
  againstShortest: 'Zum kürzesten Weg',
  meansAgainst: (played, shortest) => `Du ${played} · kürzester Weg\u00a0${shortest}`,
  noShortest: 'Noch für keinen gewerteten Sieg bekannt',

  best: 'Bestwert',
  mean: 'Mittelwert',
  currentAverage: (length) => `Aktueller Schnitt aus ${length}`,
  bestAverage: (length) => `Bester Schnitt aus ${length}`,
  tooFew: 'Zu wenige Spiele',
  dnf: 'DNF',
  averagesMean:
    'Ein Schnitt nimmt aufeinanderfolgende gewertete Spiele und streicht die besten und die schlechtesten 5\u00a0%, aufgerundet. Ein Spiel, das du aufgibst oder mit Hilfe löst, ist ein DNF (nicht beendet) und zählt als schlechtestes. Gibt es mehr davon, als gestrichen werden, ist auch der Schnitt ein DNF.',
};

export const coaching: typeof en.coaching = {
  title: 'Rat',
  studying: 'Deine Spiele werden untersucht…',
  needsMore: (games) =>
    `Löse noch ${count(games, { one: '# voll gemischtes Brett', other: '# voll gemischte Bretter' })} ohne Tipp, dann siehst du, was du üben kannst.`,
  practise: (chapter) => `Üben: ${chapter}`,
  habits: {
    trap: 'Du setzt den vorletzten Stein einer Reihe allein, und die Ecke ist gefangen.',
    tile: 'Einzelne Steine kommen auf Umwegen an ihren Platz.',
    'row-pair': 'Die letzten zwei Steine einer Reihe dauern lange.',
    'column-pair': 'Die Spalten der letzten zwei Reihen dauern lange.',
    'last-three': 'Die letzten drei Steine kommen auf dem langen Weg an ihren Platz.',
  },
  cured: {
    trap: 'Geschafft: Du sperrst die Ecke nicht mehr aus.',
    tile: 'Geschafft: Einzelne Steine kommen jetzt direkt an ihren Platz.',
    'row-pair': 'Geschafft: Die Enden der Reihen gelingen jetzt glatt.',
    'column-pair': 'Geschafft: Die Spalten gelingen jetzt glatt.',
    'last-three': 'Geschafft: Die letzten drei nehmen jetzt den kurzen Weg.',
  },
  next: 'Nun zum Nächsten.',
  costs: (extra) => `Das kostet etwa ${moves(extra)} pro Spiel.`,
  saves: (extra) => `Der kürzeste Weg braucht dort etwa ${moves(extra)} weniger.`,
  stopsTake: (time) => `Das kostet etwa ${time}\u00a0s pro Spiel.`,
  slow: (pace) => `Mehr Tempo hilft am meisten. Deine Züge pro Sekunde: ${pace}.`,
  trends: { better: 'Das wird besser.', worse: 'Das ist zuletzt schlechter geworden.' },
  last: (games) => `Letzte ${games}`,
  extra: 'Züge zu viel',
  stops: 'Stopps',
  cost: 'Verlust',
  means: (style, games) =>
    `${style}: ${count(games, { one: '# Spiel', other: 'Mittel aus # Spielen' })}. Gezählt sind die Züge über dem kürzesten Weg jedes Teils. Der Verlust ist die Zeit für sie und die Stopps.`,
  training: {
    better: (stage) => `${stage}: Seit dem Training ist das in deinen Spielen kürzer.`,
    same: (stage) => `${stage}: In deinen Spielen zeigt sich noch keine klare Änderung.`,
    worse: (stage) => `${stage}: Seit dem Training ist das in deinen Spielen länger.`,
    figures: (before, since) => `Züge zu viel: vorher ${before}, seitdem ${since}.`,
    tooFew: (stage) =>
      `${stage}: Für einen Vergleich sind zu wenige dieser Spiele von vor und nach dem Training.`,
  },
};

export const gameHistory: typeof en.gameHistory = {
  instructions: 'Wähle ein Spiel, um seine Wiedergabe anzusehen.',
  number: 'Nr.',
  kind: 'Spiel',
  kinds: {
    ranked: 'Gewertet',
    practice: 'Training',
    assisted: 'Mit Hilfe (DNF)',
    abandoned: 'Aufgegeben (DNF)',
  },
  daily: 'Täglich',
  row: (number, kind, played, time) => `Spiel ${number}: ${kind}, ${moves(played)} in ${time}.`,
  rowShortest: (shortest) => `Kürzester Weg: ${shortest}.`,
  waiting: (number) => `Spiel ${number}`,
};
