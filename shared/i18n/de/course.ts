import type * as en from '../en/course.ts';
import { moves } from './count.ts';
import { WAYS } from './ways.ts';

export const course: typeof en.course = {
  course: 'Kurs',
  intro: 'Lerne es in kleinen Schritten. Dein eigenes Spiel wartet so lange.',
  trainer: 'Zugtrainer',
  chapter: (number, name) => `Kapitel ${number} · ${name}`,
  names: {
    oneTile: 'Ein Stein ans Ziel',
    rowEnd: 'Reihe beenden',
    columns: 'Spalten paaren',
    lastThree: 'Die letzten drei',
    whole3: 'Ein ganzes 3×3',
    whole4: 'Ein ganzes 4×4',
    shortRow: 'Die erste Reihe',
    secondRow: 'Die zweite Reihe',
    firstColumn: 'Die erste Spalte',
    shortRows: 'Die letzten zwei Reihen',
    last3x3: 'Das letzte 3×3',
  },
  ideas: {
    slideIn: 'Ihr Platz ist die Ecke oben links. Klicke auf den Stein mit dem Pfeil.',
    walkRound: 'Schiebe den Stein mit dem großen Pfeil. Die kleinen Pfeile zeigen, was danach kommt.',
    walkAgain: 'Die Fahne zeigt, wohin sie soll. Mach immer wieder vor ihr Platz.',
    zigzag: 'Geh abwechselnd nach oben und zur Seite, wie auf einer Treppe. Das spart Züge.',
    spareFinished: 'Was am Platz ist, bleibt dort. Geh auf der anderen Seite herum.',
    turn: 'Diese drei können nur kreisen. Bleib bei einer Richtung, bis alle am Platz sind.',
    lowerRows: 'Die erste Reihe ist fertig. Der Rest ist ein kleineres Puzzle, und du kennst jeden Schritt.',
    wholeBoard: 'Beginne mit der obersten Reihe, von links. Die letzten zwei Steine kommen zusammen hinein.',
  },
  ladder: 'Schritte dieses Kapitels',
  own: 'Allein',
  withoutArrows: (done, needed) => `Versuche es jetzt ohne Pfeile. Du hast ${done} von ${needed} geschafft.`,
  handedOver: 'Ab hier kennst du den Weg.',
  overGoal: (goal) => `Den dritten Stern gibt es für ${moves(goal)}.`,
  easier: 'Leichter',
  goalTiles: (tiles) => `Bring ${tiles} an ihre Plätze`,
  goalRest: 'Löse den Rest',
  goalBoard: 'Löse das Brett',
  goal: 'Ziel',
  showMe: 'Zeig es mir',
  slips: {
    'finished-tile': 'Du hast einen fertigen Stein bewegt. Macht nichts: Du kannst zurückgehen.',
    circle: 'Hier warst du schon. Versuche einen anderen Weg, oder hol dir einen Tipp.',
  },
  goBack: 'Zurückgehen',
  done: 'Gut gemacht!',
  shown: 'Vom Coach gezeigt',
  tryItYourself: 'Versuche jetzt dieselbe Aufgabe selbst.',
  successes: (done, needed) => `${done} von ${needed} allein geschafft`,
  passed: 'Kapitel bestanden!',
  isPassed: 'Bestanden',
  plan: {
    title: 'Der Plan',
    rows: 'Zuerst die Reihen, von oben',
    columns: 'Dann die Spalten, von links',
    lastThree: 'Dann die letzten drei Steine',
  },
  notCounted: {
    hinted: 'Du hattest einen Tipp, darum zählt das noch nicht. Versuche die nächste Aufgabe ohne.',
    known: 'Diese Aufgabe kanntest du schon, darum zählt sie noch nicht. Versuche eine neue.',
  },
  realGame: 'Du kannst es! Als Nächstes kommt ein echtes Spiel.',
};

export const trainer: typeof en.trainer = {
  ideas: {
    train: {
      name: 'Fahre sie wie einen Zug',
      how: 'Stehen Steine in der richtigen Folge, rückt jeder dem vorderen nach.',
    },
    pair: {
      name: 'Bilde unterwegs Paare',
      how: 'Bring zwei Nachbarn erst zusammen. Gemeinsam brauchen sie weniger Züge.',
    },
    stepAside: {
      name: 'Mach Platz',
      how: 'Ein fertiger Stein kann kurz Platz machen. Dann gehen beide an ihre Plätze.',
    },
    ring: {
      name: 'Drehe den Ring',
      how: 'Sieh die zwei Reihen als Ring. Die Folge stimmt, also musst du ihn nur drehen.',
    },
    cutAcross: {
      name: 'Kürze im Ring ab',
      how: 'Steht ein Stein falsch? Drehe den Ring, bis er durch die Mitte an seine Stelle kann.',
    },
    byRow: {
      name: 'Zuerst die Reihe',
      how: 'Sieh dir Reihe und Spalte an, bevor du ziehst. Hier geht die Reihe schneller.',
    },
    byColumn: {
      name: 'Zuerst die Spalte',
      how: 'Hier geht die Spalte schneller. Danach bleiben nur fünf Steine.',
    },
  },
  intro: 'Lass dir Zeit und finde den kürzesten Weg, bevor du ziehst.',
  mean: (tries, extra) => `Züge über dem Ziel, im Mittel deiner letzten Versuche (${tries}): ${extra}`,
  sources: {
    missed: 'Diese Aufgabe hast du schon einmal verfehlt. Versuche es noch einmal.',
    met: 'Hier hast du das Ziel schon erreicht. Schaffst du es wieder?',
    game: 'Diese Stellung ist aus einem deiner Spiele.',
    gameEnd: 'Das ist aus einem deiner Spiele. Die ersten Züge hat der Coach gemacht.',
  },
  shorterWay: 'Hier gab es einen kürzeren Weg',
  wrongAndRight: (move, wrong, right, direction) =>
    `Im ${move}. Zug hast du die [${wrong}] geschoben. Besser ist die [${right}] ${WAYS[direction]}.`,
  overGoal: (played) => `Du hast insgesamt ${moves(played)} gebraucht.`,
  about: 'Wenn du es lösen kannst, lerne es mit weniger Zügen.',
  skip: 'Überspringen',
  firstTryCounts: 'Das Ziel ist erreicht. Es zählt aber nur dein erster Versuch.',
};

export const practice: typeof en.practice = {
  title: 'Üben',
  free: 'Probiere ruhig alles aus. Dein eigenes Spiel wartet so lange.',
  before: (before) => `Im Spiel dauerte das ${moves(before)}. Schaffst du es mit weniger?`,
  beforeAndNow: (before, now) => `Vorher: ${moves(before)}. Jetzt: ${moves(now)}.`,
  notYet: 'Noch nicht kürzer',
  hinted: 'Versuche es jetzt ohne Tipp.',
  done: 'Fertig',
};
