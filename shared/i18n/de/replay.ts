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
  failed: 'Der Coach brach ab, bevor die Analyse fertig war.',
  retry: 'Erneut versuchen',

  perfect: 'Ein perfektes Spiel!',
  helped: 'In diesem Spiel hat der Coach geholfen.',

  distance: 'Abstand zum Ziel',
  estimatedDistance: 'Abstand zum Ziel (geschätzt)',
  distanceAt: (move, left) => `Zug ${move}: ${moves(left)} bis zum Ziel`,
  estimateAt: (move, left) => `Zug ${move}: etwa ${moves(left)} bis zum Ziel`,
  chartSummary: (start, highest, away) =>
    `Das Spiel begann ${moves(start)} vor dem Ziel und war nie mehr als ${moves(highest)} davon entfernt. ` +
    count(away, { one: '# Zug führte vom Ziel weg.', other: '# Züge führten vom Ziel weg.' }),
  wholeGame: 'Ganzes Spiel mit dem Coach vergleichen',

  part: 'Teil',
  possible: 'Möglich',
  watchPart: (part, possible) => `${part}: Lösung in ${movesDative(possible)} ansehen`,
  againstMethod: (played, method) => `Du hast ${moves(played)} gebraucht; die Methode braucht ${method}.`,
  withCoach: (own, coached) => `Du hast ${moves(own)} gemacht, der Coach ${coached}.`,
  plusCoach: 'Züge nach einem Pluszeichen kamen vom Coach.',
  usual: (games, mean) => `Dein Mittel über ${games} neuere Spiele ist ${mean}.`,
  shortest: (par) => `Der kürzeste Weg hat ${par}.`,
  bestKnown: (par) => `Der beste bekannte Weg hat ${par}.`,
  fix: 'Fehler ausbessern',
  method: 'Methode',
  inSeconds: (label) => `${label}, s`,
  fromWhereYouBegan:
    '„Methode“ und „Möglich“ zählen ab dem Anfang jedes Teils. Ein Strich heißt: Kein kürzerer Weg ist bekannt.',
  staysEstimate:
    'Für die genauen Abstände reichte dem Coach die Zeit nicht, daher bleibt das Diagramm eine Schätzung.',
  more: 'Der Weg des Coachs und Kopieren',
};

export const stretch: typeof en.stretch = {
  wholeTitle: 'Das ganze Spiel',
  span: (first, last) => `Züge ${first}–${last}`,
  took: (played, shorter) =>
    `Das hat im Spiel ${moves(played)} gebraucht. Es geht in ${movesDative(shorter)}.`,
  otherEnd: 'Die markierten Steine kommen an ihren Platz, die übrigen können überall landen.',
  played: 'Gespielt',
  shorter: 'Kürzerer Weg',
  length: moves,
  arrived: (sooner) => `${moves(sooner)} früher da`,
  previous: 'Vorheriger',
  next: 'Nächster',
  moveList: 'Züge',
};
