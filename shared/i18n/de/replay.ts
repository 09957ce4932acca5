import type * as en from '../en/replay.ts';
import { count, moves, movesDative } from './count.ts';

const list = (tiles: readonly number[]): string => new Intl.ListFormat('de').format(tiles.map(String));

export const playback: typeof en.playback = {
  controls: 'Wiedergabesteuerung',
  play: 'Abspielen',
  pause: 'Pause',
  toStart: 'Zum Anfang',
  toEnd: 'Zum Ende',
  previous: 'Vorheriger Zug',
  next: 'Nächster Zug',
  space: 'Leertaste',
  withKey: (action, key) => `${action} (${key})`,
  speed: 'Tempo',
  times: (factor) => `${factor}×`,
  position: 'Position',
  move: 'Zug',
  outOf: (total) => `von ${total}`,
  moveOf: (move, total) => `Zug ${move} von ${total}`,
};

export const pastGame: typeof en.pastGame = {
  tryFromHere: 'Ab hier spielen',
  copyPlayed: 'Deine Lösung kopieren',
  copySolver: 'Lösung des Coachs kopieren',
  copyStart: 'Startstellung kopieren',
  solutionCopied: 'Lösung kopiert.',
  solution: 'Die Lösung',
  solved: 'Damit ist es gelöst.',
  stepKeys: 'Leertaste oder → macht den nächsten Zug',
};

export const review: typeof en.review = {
  studying: 'Dein Spiel wird analysiert…',
  refining: 'Das Diagramm ist eine Schätzung, bis die genauen Abstände berechnet sind.',
  failed: 'Die Lösungssuche brach ab, bevor die Analyse fertig war.',
  retry: 'Erneut versuchen',

  perfect: 'Ein perfektes Spiel!',
  perfectMeans: (played) => `Du hast ${moves(played)} gebraucht, und kürzer geht es nicht.`,
  overPar: (over) => `${moves(over)} über Par`,
  againstShortest: (played, par) =>
    `Du hast ${moves(played)} gebraucht. Die kürzeste Lösung hat ${moves(par)}.`,
  overEstimate: (over) => `Mindestens ${moves(over)} über Par`,
  againstEstimate: (played, par) =>
    `Du hast ${moves(played)} gebraucht. Die beste gefundene Lösung hat ${moves(par)}; es kann eine kürzere geben.`,
  unbeaten: 'Keine kürzere Lösung gefunden',
  unbeatenMeans: (played) =>
    `Du hast ${moves(played)} gebraucht. Der Coach war nicht besser, es kann aber eine kürzere Lösung geben.`,
  helped: 'In diesem Spiel hat der Coach geholfen.',

  distance: 'Abstand zum Ziel',
  estimatedDistance: 'Abstand zum Ziel (geschätzt)',
  distanceAt: (move, left) => `Zug ${move}: ${moves(left)} bis zum Ziel`,
  estimateAt: (move, left) => `Zug ${move}: etwa ${moves(left)} bis zum Ziel`,
  chartSummary: (start, highest, away) =>
    `Das Spiel begann ${moves(start)} vor dem Ziel und war nie mehr als ${moves(highest)} davon entfernt. ` +
    count(away, { one: '# Zug führte vom Ziel weg.', other: '# Züge führten vom Ziel weg.' }),

  stretches: 'Deine größten Umwege',
  explainsAll: 'Das erklärt jeden Zug über Par.',
  explainsSome: (saved) =>
    `Diese Abkürzungen sparen ${moves(saved)}. Der Rest steckt in anderen Umwegen oder darin, wie du die einzelnen Reihen angegangen bist.`,
  noneFound:
    'Kein Abschnitt mit kürzerem Weg gefunden. Auf einem so großen Brett kann es trotzdem einen geben.',
  wholeGame: 'Ganzes Spiel mit dem Coach vergleichen',

  phases: 'Reihe für Reihe',
  part: 'Teil',
  possible: 'Möglich',
  watchPart: (part, possible) => `${part}: Lösung in ${movesDative(possible)} ansehen`,
  row: (row) => `Reihe ${row}`,
  rows: (first, last) => `Reihen ${first}–${last}`,
  column: (column) => `Spalte ${column}`,
  columns: (first, last) => `Spalten ${first}–${last}`,
  byCoachMeans: 'Der Coach hat dieses Spiel beendet, daher werden die Züge nicht bewertet.',
};

export const stretch: typeof en.stretch = {
  title: (place, total) => `Abschnitt ${place} von ${total}`,
  wholeTitle: 'Du und der Coach',
  span: (first, last) => `Züge ${first}–${last}`,
  lost: (lost) => `${moves(lost)} zu viel`,
  timeLost: (seconds) => `etwa ${seconds} s`,
  loop: (played) => `Nach ${movesDative(played)} warst du wieder am Ausgangspunkt.`,
  detour: (played, shorter) =>
    `Du hast ${moves(played)} bis zu einer Stellung gebraucht, die nur ${moves(shorter)} entfernt ist.`,
  placing: (tiles, played, shorter) =>
    `Für die ${list(tiles)} hast du ${moves(played)} gebraucht. Es geht in ${movesDative(shorter)}.`,
  finishing: (played, shorter) =>
    `Von hier bis zum Ziel hast du ${moves(played)} gebraucht. Es geht in ${movesDative(shorter)}.`,
  line: (played, shorter) =>
    `Für die markierten Steine hast du ${moves(played)} gebraucht. Es geht in ${movesDative(shorter)}.`,
  undone: (played) =>
    `Die markierten Steine waren schon am Platz. Sie weg- und zurückzuschieben hat ${moves(played)} gekostet.`,
  otherEnd: 'Die übrigen Steine können woanders landen.',
  sameEnd: 'Beide Wege enden in derselben Stellung.',
  played: 'Dein Weg',
  shorter: 'Kürzerer Weg',
  length: moves,
  stay: 'Kein Zug nötig.',
  arrived: (sooner) => `${moves(sooner)} früher da`,
  previous: 'Vorheriger',
  next: 'Nächster',
};
