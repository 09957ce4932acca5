import type * as en from '../en/play.ts';
import { count, moves } from './count.ts';
import { WAYS } from './ways.ts';

export const play: typeof en.play = {
  moves: 'Züge',
  moveCount: moves,
  time: 'Zeit',
  actions: 'Spiel',
  share: 'Teilen',
  replay: 'Wiedergabe',
  review: 'Analyse',
  practice: 'Training',
  practiceMeans: 'Dieses Spiel zählt weder für die Top 10 noch für die Durchschnitte.',
  hintWarning: 'Ein Tipp macht dieses Spiel zum Training.',
  boardCopied: 'Stellung kopiert.',
  badBoardArgument: (cause) => `Die mit --board angegebene Stellung ist nicht spielbar. ${cause}`,
};

export const leave: typeof en.leave = {
  title: 'Dieses Spiel aufgeben?',
  body: (count) => `Du hast ${moves(count)} gemacht.`,
  keep: 'Weiterspielen',
  confirm: 'Aufgeben',
  countsUnfinished: 'Das Spiel zählt in deinen Durchschnitten als nicht beendet.',
  retryIsPractice: 'Der neue Versuch ist Training und kommt nicht in die Top 10.',
  endsUnfinished: 'Das Spiel endet ungelöst.',
};

export const customSize: typeof en.customSize = {
  width: 'Breite',
  height: 'Höhe',
  rule: (least, most) => `Jede Seite ist eine ganze Zahl von ${least} bis ${most}.`,
};

export const win: typeof en.win = {
  title: 'Glückwunsch!',
  result: (count, time) => `${moves(count)} in ${time}`,
  topTen: {
    moves: (place) => `Platz ${place} in den Top 10!`,
    time: (place) => `Nach Zeit: Platz ${place} in den Top 10!`,
  },
  name: 'Dein Name',
  save: 'Speichern',
  nameEmpty: (cancel) => `Gib einen Namen ein oder wähle „${cancel}“.`,
  nameTooLong: (limit) => `Der Name ist zu lang: höchstens ${limit} Zeichen.`,
  bestTime: 'Deine neue Bestzeit',
  fewestMoves: 'Deine bisher kürzeste Lösung',
  fewerMoves: (saved) => `${moves(saved)} weniger als sonst`,
  faster: (seconds) =>
    count(seconds, { one: '# Sekunde schneller als sonst', other: '# Sekunden schneller als sonst' }),
  alone: 'Ganz allein!',
  goal: (goal) => `Drei Sterne für ${moves(goal)}`,
  withHints: 'Geschafft!',
  byCoach: 'Vom Coach gelöst',
  next: 'Weiter',
  stars: (lit) => `Sterne: ${lit} von 3`,
  first4x4: 'Dein erstes 4×4, ganz allein!',
};

export const speech: typeof en.speech = {
  board: (width, height) => `Spielbrett, ${width} breit und ${height} hoch`,
  instructions: 'B liest das Brett vor, R die nächste Reihe. Gib eine Zahl ein, um ihren Stein zu finden.',
  gap: 'Lücke',
  tileAt: (tile, row, column) => `${tile}, Reihe ${row}, Spalte ${column}`,
  gapAt: (row, column) => `Lücke in Reihe ${row}, Spalte ${column}`,
  home: 'am Platz',
  moved: (tile, direction) => `${tile} ${WAYS[direction]}`,
  blocked: (direction) => `Kein Stein kann ${WAYS[direction]}`,
  stuck: (tile) => `${tile} ist blockiert`,
  row: (row, tiles) => `Reihe ${row}: ${tiles}.`,
  noSuchTile: (tile) => `Es gibt keinen Stein ${tile}`,
  newBoard: (width, height) => `Neues Brett, ${width} mal ${height}`,
  arrows: 'Die Pfeiltasten schieben einen Stein in die Lücke.',
  invertedArrows: 'Die Pfeiltasten bewegen die Lücke.',
  gapBlocked: (direction) => `Die Lücke kann nicht ${WAYS[direction]}`,
  ranked: 'Dieses Spiel wird gewertet.',
  practice: 'Dieses Spiel ist Training.',
  nowPractice: 'Dieses Spiel ist jetzt Training.',
};

export const takeHelp: typeof en.takeHelp = {
  title: 'Hilfe in diesem Spiel annehmen?',
  body: 'Dieses Spiel kommt dann nicht in die Top 10.',
  confirm: 'Hilfe annehmen',
};

export const home: typeof en.home = {
  title: 'Start',
  paused: 'Pause',
  play: 'Spielen',
  newPuzzle: 'Neues Puzzle',
  newPuzzleCaption: 'Größe, Bild, Schwierigkeit',
  dailyCaption: 'Ein Brett für alle',
  learn: 'Lernen',
  learnCaption: (chapter, all) => `Kapitel ${chapter} von ${all}`,
  progressCaption: 'Deine Spiele und ein Rat',
  streak: (days) => count(days, { one: '# Tag in Folge', other: '# Tage in Folge' }),
  albumCaption: (solved, all) => `${solved} von ${all} Bildern`,
};

export const newPuzzle: typeof en.newPuzzle = {
  title: 'Neues Puzzle',
  other: 'Andere',
  size: 'Größe',
  difficulty: 'Schwierigkeit',
  ranked: 'Voll gemischt kommt in die Top 10, in jeder Größe und mit jedem Bild.',
  practice: 'Das ist Training und bringt Sterne. Nur voll gemischt kommt in die Top 10.',
};

export const levels: typeof en.levels = { easy: 'Leicht', medium: 'Mittel', random: 'Voll gemischt' };
