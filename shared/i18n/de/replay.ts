import type * as en from '../en/replay.ts';
import { count, moves, movesDative } from './count.ts';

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
  copyPlayed: 'Diese Züge kopieren',
  copySolver: 'Lösung des Coachs kopieren',
  copyStart: 'Startstellung kopieren',
  solutionCopied: 'Lösung kopiert.',
  solution: 'Die Lösung',
  solved: 'Damit ist es gelöst.',
  stepKeys: 'Leertaste oder → macht den nächsten Zug',
};

export const review: typeof en.review = {
  failed: 'Der Coach brach ab, bevor die Analyse fertig war.',

  studying: 'Das Spiel wird analysiert…',
  goal: (goal) => `Ziel für drei Sterne: ${moves(goal)}.`,
  shortest: (fewest) => `Kürzester Weg: ${moves(fewest)}.`,
  bestKnown: (fewest) => `Bester bekannter Weg: ${moves(fewest)}.`,
  coached: (coached) => `Vom Coach: ${moves(coached)}.`,
  perfect: { title: 'Ein perfektes Spiel!', fact: 'Kein Weg ist kürzer.' },
  goodStage: (stage) => `${stage}: sehr gut gelöst`,
  goodStep: (tiles) => `${tiles}: schnell am Platz`,
  goalMet: 'Das Ziel ist erreicht',
  finished: 'Bis zum Ende gelöst',
  ownMoves: (own) => `${moves(own)} ohne den Coach.`,
  tradeOff: 'Der Rest kann dann länger dauern.',
  atStart: 'Am Anfang',
  afterMove: (move) => `Nach Zug ${move}`,
  afterMoves: (way, played) => `${way}, nach ${movesDative(played)}`,
  practise: 'Das üben',
  details: 'Wiedergabe und Details',
  bestKnownColumn: 'Bester bekannter',
  fromStageStart:
    'Jeder Teil zählt ab seinem Anfang und lässt fertige Steine liegen. Ein kurzer Weg durch einen Teil kann den nächsten verlängern. Darum hat das ganze Spiel sein eigenes Ziel und seinen eigenen kürzesten Weg.',

  distance: 'Abstand zur Lösung',
  estimatedDistance: 'Abstand zur Lösung (geschätzt)',
  distanceAt: (move, left) => `Zug ${move}: ${moves(left)} bis zur Lösung`,
  estimateAt: (move, left) => `Zug ${move}: etwa ${moves(left)} bis zur Lösung`,
  chartSummary: (start, highest, away) =>
    `Das Spiel begann ${moves(start)} vor der Lösung und war nie mehr als ${moves(highest)} davon entfernt. ` +
    count(away, { one: '# Zug führte von der Lösung weg.', other: '# Züge führten von der Lösung weg.' }),
  wholeGame: 'Ganzes Spiel mit dem Coach vergleichen',

  part: 'Teil',
  watchPart: (part, shorter) => `${part}: Lösung in ${movesDative(shorter)} ansehen`,
  plusCoach: 'Züge nach einem Pluszeichen kamen vom Coach.',
  inSeconds: (label) => `${label}, s`,
  more: 'Der Weg des Coachs und Kopieren',
};

export const comparison: typeof en.comparison = {
  wholeTitle: 'Das ganze Spiel',
  took: (played, shorter) =>
    `Das hat im Spiel ${moves(played)} gebraucht. Es geht in ${movesDative(shorter)}.`,
  otherEnd: 'Die markierten Steine kommen an ihren Platz, die übrigen können überall landen.',
  played: 'Im Spiel',
  better: 'Besser',
  arrived: (sooner) => `${moves(sooner)} früher da`,
  previous: 'Vorheriger',
  next: 'Nächster',
  moveList: 'Züge',
};
