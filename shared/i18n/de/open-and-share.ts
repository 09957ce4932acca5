import type * as en from '../en/open-and-share.ts';
import { count, moves, movesDative, numeral } from './count.ts';

const FRIEND = 'Dein Gegenüber';

export const openBoard: typeof en.openBoard = {
  title: 'Stellung öffnen',
  field: 'Stellung, Scramble oder Herausforderung',
  keys: 'Nach einer getippten Reihe beginnt Eingabe eine neue Zeile, in einer leeren Zeile das Spiel.',
  play: 'Spielen',
  preview: 'Vorschau',
  noPreview: 'Noch keine Stellung',
  howToSwap: 'Tausche zwei Steine per Klick oder mit Pfeil- und Leertaste.',
  picked: (tile) =>
    tile === 0
      ? 'Die Lücke ist gewählt. Wähle einen Stein zum Tauschen.'
      : `Stein ${tile} ist gewählt. Wähle einen zweiten zum Tauschen.`,
  ready: (size) => `Diese ${size}-Stellung ist spielbereit, als Training.`,
  mend: (a, b) => `${a} und ${b} tauschen`,
  shape: (width, height) => `${width} breit, ${height} hoch`,
  textKept: 'Dein Text wartet unter Datei > Stellung öffnen.',
  showSolution: 'Lösung zeigen',
  reviewSolve: 'Analysieren',
  asScramble: (size) => `Als Scramble, ${size}`,
  asSolution: (size) => `Als Lösung, ${size}`,
  solve: (size, result) => `Eine ${size}-Lösung: ${result}.`,
  leftOut: (amount) => `Weggelassen, weil die Stellung schon gelöst ist: ${moves(amount)}.`,
  noReview: 'Du kannst die Stellung spielen, aber es gibt keine Analyse.',
  typeRow: (row) => `Tippe Reihe ${row}, mit 0 für die Lücke.`,
  allLines: 'Alle Zeilen als ein Scramble',
  whichSize: 'Größe der Scrambles',
  tally: (boards, bad) =>
    `Gefundene Stellungen: ${numeral(boards)}. Einträge ohne Stellung: ${numeral(bad)}.`,
  gapMoves:
    'Nennen die Buchstaben die Richtung der Lücke, passen alle Züge, und du kannst diese Stellung öffnen.',
  gapFirst:
    'Sie passt auch zu einem Ziel mit der Lücke am Anfang. Du kannst ihren Zwilling öffnen: dieselbe Aufgabe, um 180° gedreht und neu nummeriert.',
  takeOffer: 'Diese Stellung nehmen',
};

export const challenge: typeof en.challenge = {
  senderResult: (name, count, time) =>
    `${name || FRIEND} hat diese Stellung in ${movesDative(count)} und ${time} gelöst.`,
  helped: 'Der Coach hat geholfen.',
  withGhost: 'Du trittst gegen den Geist dieses Spiels an.',
  ghostAt: (made, total) => `Geist: ${numeral(made)} von ${movesDative(total)}`,
  ghostWaits: 'Der Geist startet mit deinem ersten Zug.',
  ghostFinished: 'Der Geist ist im Ziel.',
  results: 'Ergebnis der Herausforderung',
  you: 'Du',
  friend: FRIEND,
  withHelp: 'mit Hilfe',
  youWin: 'Du gewinnst das Rennen!',
  senderWins: (name) => `Diesmal gewinnt ${name || 'dein Gegenüber'}.`,
  byMoves: {
    you: 'Du gewinnst nach Zügen.',
    tie: 'Gleichstand nach Zügen.',
    sender: (name) => `${name || FRIEND} gewinnt nach Zügen.`,
  },
  byTime: {
    you: 'Du gewinnst nach Zeit.',
    tie: 'Gleichstand nach Zeit.',
    sender: (name) => `${name || FRIEND} gewinnt nach Zeit.`,
  },
};

export const sharing: typeof en.sharing = {
  title: 'Jemanden herausfordern',
  mailOpens:
    'Dein E-Mail-Programm sollte sich mit dieser Nachricht öffnen. Falls nicht, kopiere sie und verschicke sie, wie du magst.',
  noMail: 'Es ließ sich kein E-Mail-Programm öffnen. Kopiere die Nachricht und verschicke sie, wie du magst.',
  message: 'Nachricht',
  showMessage: 'Nachricht und Code zeigen',
  mail: 'E-Mail…',
  ghostByCopy:
    'Deine Züge passen nicht in die E-Mail. Mit „Kopieren“ kann dein Gegenüber gegen deinen Geist antreten.',
  copy: 'Kopieren',
  copied: 'Herausforderung kopiert.',
};

export const invitation: typeof en.invitation = {
  subject: (count) => `${moves(count)} in Fifteen: Schaffst du weniger?`,
  result: (size, count, time) =>
    `Hallo! Ich habe dieses ${size}-Puzzle in ${movesDative(count)} und ${time} gelöst. Kannst du es besser?`,
  helpedResult: (size, count, time) =>
    `Hallo! Mit etwas Hilfe habe ich dieses ${size}-Puzzle in ${movesDative(count)} und ${time} gelöst. Kannst du es besser?`,
  howToPlay: 'Kopiere die ganze Nachricht und füge sie in Fifteen unter Datei > Stellung öffnen ein.',
  daily: (date) => `Tagespuzzle, ${date}.`,
};

export const dailyPuzzle: typeof en.dailyPuzzle = {
  ranked: 'Heute spielen alle diese Stellung. Nur dein erster Versuch wird gewertet.',
  practice: 'Das ist Training: Beim Tagespuzzle wird nur der erste Versuch gewertet.',
  ofDay: (date) => `Tagespuzzle, ${date}`,
  missed: 'Das ist Training: Ein verpasster Tag rettet keine Serie.',
  missedDays: 'Klicke auf einen früheren Tag, um ihn als Training zu spielen.',
  playToday: (size) => `${size} von heute`,
  currentStreak: 'Aktuelle Serie',
  longestStreak: 'Längste Serie',
  days: (amount) => count(amount, { one: '# Tag', other: '# Tage' }),
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',
  today: 'Heute',
  nobodyYet: 'Die heutigen Puzzles hat noch niemand gelöst. Jede der beiden Größen hält deine Serie.',
};
