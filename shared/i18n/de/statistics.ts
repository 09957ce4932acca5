import type * as en from '../en/statistics.ts';
import { count, moves } from './count.ts';

export const statistics: typeof en.statistics = {
  emptyTitle: (size) => `Noch keine Spiele auf ${size}`,
  emptyBody: 'Spiele ein Spiel zu Ende, dann erscheinen hier Durchschnitte, Fortschritt und Wiedergaben.',

  games: 'Spiele',
  outcomes: {
    ranked: (games) => count(games, { other: '# gewertet' }),
    practice: (games) => count(games, { other: '# im Training' }),
    assisted: (games) => count(games, { other: '# mit Hilfe' }),
    abandoned: (games) => count(games, { other: '# aufgegeben' }),
  },
  movesPerSecond: 'Züge pro Sekunde',
  overWins: (wins) => count(wins, { one: 'Aus # gewerteten Sieg', other: 'Aus # gewerteten Siegen' }),
  noWins: 'Noch kein gewerteter Sieg',
  againstPar: 'Züge gegenüber Par',
  ratio: (ratio) => `${ratio}×`,
  meanAgainstPar: (played, par) => `Du ${played} · Par\u00a0${par}`,
  noPar: 'Noch kein gewerteter Sieg mit Par',

  results: 'Schnitte',
  best: 'Bestwert',
  mean: 'Mittelwert',
  currentAverage: (length) => `Aktueller Schnitt aus ${length}`,
  bestAverage: (length) => `Bester Schnitt aus ${length}`,
  tooFew: 'Zu wenige Spiele',
  dnf: 'DNF',
  aboutAverages: 'So zählen Schnitt und DNF',
  averagesMean:
    'Ein Schnitt nimmt aufeinanderfolgende gewertete Spiele und streicht die besten und die schlechtesten 5\u00a0%, aufgerundet. Ein Spiel, das du aufgibst oder mit Hilfe löst, ist ein DNF (nicht beendet) und zählt als schlechtestes. Gibt es mehr davon, als gestrichen werden, ist auch der Schnitt ein DNF.',
};

export const progressChart: typeof en.progressChart = {
  title: 'Fortschritt',
  measure: 'Diagramm für',
  labels: { time: 'Zeit jedes gewerteten Siegs', moves: 'Züge jedes gewerteten Siegs' },
  win: (win, result) => `Sieg ${win}: ${result}`,
  run: (first, last, result) => `Siege ${first} bis ${last}: im Mittel ${result}`,
  summary: (first, last, lowest) => `Anfang der Linie: ${first}. Ende: ${last}. Tiefster Punkt: ${lowest}.`,
  tooFew: 'Das Diagramm beginnt mit deinem zweiten gewerteten Sieg.',
};

export const gameHistory: typeof en.gameHistory = {
  title: 'Verlauf',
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
  rowPar: (par) => `Par: ${par}.`,
  waiting: (number) => `Spiel ${number}`,
};
