import type * as en from '../en/target.ts';
import { count, moves } from './count.ts';

export const target: typeof en.target = {
  name: 'Zielzeit',
  toCome: (solves) =>
    count(solves, {
      one: 'Löse noch # Brett, dann bekommst du eine Zielzeit.',
      other: 'Löse noch # Bretter, dann bekommst du eine Zielzeit.',
    }),
  title: (time) => `Zielzeit: ${time}`,
  seconds: (seconds) => `${seconds} s`,
  average: (time) => `Jetzt ${time}`,
  averageMeans: (solves) => `Der Schnitt deiner letzten ${solves} gelösten Bretter`,
  pace: 'Züge pro Sekunde',
  nowAndWanted: (now, wanted) => `jetzt ${now}, für die Zielzeit ${wanted}`,
  byMoves: 'Weniger Züge helfen am meisten.',
  byPace: 'Mehr Tempo hilft am meisten.',
  where: {
    moves: (stage) => `Hier kannst du sparen: ${stage}.`,
    stops: (stage) => `Hier stockst du vor allem: ${stage}.`,
    slow: (stage) => `Hier gewinnst du die meiste Zeit: ${stage}.`,
  },
  reached: 'Du hast deine Zielzeit erreicht!',
  next: 'Nächste Zielzeit',
  credit: 'Zahlen: slidysim-Rangliste, laut Speedsliding Atlas',
  ownBest: (solves) => `Die Zielzeit ist dein bester Schnitt aus ${solves}.`,
  change: 'Zielzeit ändern',
  set: 'Festlegen',
  automatic: 'Immer meine nächste Zeit',
  level: (time, played, pace) => `${time}: ${moves(played)}, ${pace} pro Sekunde`,
  source:
    'Die Züge sind Mediane aus den besten Schnitten echter Spieler in der slidysim-Rangliste, wie der Speedsliding Atlas sie veröffentlicht. Spieler mit gleicher Zeit unterscheiden sich stark.',
};

export const pace: typeof en.pace = {
  fewestMoves: 'Wenigste Züge',
  keepMoving: 'Im Fluss bleiben',
  about: 'Lerne vorauszuschauen, damit deine Hände nie warten müssen.',
  neverStop: 'So langsam du willst, aber ab dem ersten Zug ohne Halt.',
  noStops: 'Ohne Halt!',
  streak: (stages) => `Schon ${stages}-mal hintereinander. Versuch es etwas schneller.`,
  keepItUp: 'Bleib auch beim nächsten Mal so gleichmäßig.',
  stoppedHere: (time) => `Hier hast du ${time} s gestockt`,
  stops: (stops) => `Das war die längste von ${stops} Pausen.`,
  lookAhead: 'Zieh langsamer und such dabei schon den nächsten Stein.',
  faster: 'Schneller',
  goalFirst: 'Erreiche erst das Ziel. Dann spielst du dieselben Züge auf Zeit.',
  asFastAsYouCan: (goal) => `Noch einmal ${moves(goal)}, so schnell du kannst`,
  clockStarts: 'Die Uhr läuft ab dem ersten Zug.',
  result: (time, perSecond) => `${time} s · Züge pro Sekunde: ${perSecond}`,
  restart: 'Starte neu und unterbiete diese Zeit.',
  newBest: 'Das ist hier deine Bestzeit!',
  bestSoFar: (time) => `Deine Bestzeit hier: ${time} s.`,
  overGoal: (played, goal) => `Das waren ${moves(played)}. Eine Bestzeit zählt nur mit ${goal}.`,
};
