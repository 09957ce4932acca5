import type * as en from '../en/course.ts';
import { moves } from './count.ts';

export const course: typeof en.course = {
  course: 'Kurs',
  intro:
    'Eine Idee nach der anderen, vom einzelnen Stein zum ganzen Brett. Nichts hiervon zählt für deine Ergebnisse.',
  shorter: 'Kürzer werden',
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
    walkRound:
      'Ein Stein kann nur in die Lücke rutschen. Führe sie also erst um ihn herum, die Punkte entlang.',
    walkAgain: 'Nach jedem Zug liegt die Lücke hinter dem Stein. Führe sie immer wieder herum.',
    zigzag: 'Geh abwechselnd zur Seite und nach oben. Dann hat die Lücke nur einen kurzen Weg.',
    spareFinished: 'Was am Platz ist, bleibt dort. Führe die Lücke auf der anderen Seite herum.',
    turn: 'Drei Steine auf vier Feldern können nur kreisen. Bleib bei derselben Richtung.',
    lowerRows: 'Die erste Reihe ist fertig. Übrig ist ein kleineres Puzzle, und du kennst jeden Schritt.',
    wholeBoard: 'Beginne mit der ersten Reihe: einzelne Steine von links, die letzten zwei als Paar.',
  },
  ladder: 'Schritte dieses Kapitels',
  own: 'Allein',
  handedOver: 'Ab hier kennst du den Weg.',
  overAim: (aim) => `Es reichen auch ${moves(aim)}.`,
  easier: 'Leichter',
  goalTiles: (tiles) => `Bring ${tiles} an ihre Plätze`,
  goalRest: 'Löse den Rest',
  goalBoard: 'Löse das Brett',
  aim: 'Ziel',
  again: 'Nochmal',
  showMe: 'Zeig es mir',
  slips: {
    'finished-tile': 'Das hat einen fertigen Stein bewegt. Nicht schlimm: Du kannst zurückgehen.',
    circle: 'Hier warst du schon. Geh zurück und versuche es andersherum.',
  },
  goBack: 'Zurückgehen',
  done: 'Gut gemacht!',
  shown: 'Vom Coach gezeigt',
  tryItYourself: 'Versuche jetzt dieselbe Aufgabe selbst.',
  successes: (done, needed) => `${done} von ${needed} allein geschafft`,
  passed: 'Kapitel bestanden!',
  isPassed: 'Bestanden',
};

export const trainer: typeof en.trainer = {
  ideas: {
    train: {
      name: 'Fahre sie als Zug',
      how: 'Steine in richtiger Folge rücken alle mit einem Lauf der Lücke vor.',
    },
    pair: {
      name: 'Bilde unterwegs Paare',
      how: 'Führe zwei Nachbarn erst zusammen. Dann reisen sie fast so billig wie einer.',
    },
    stepAside: {
      name: 'Mach Platz',
      how: 'Ein fertiger Stein darf einem späteren Platz machen. Sie kommen zusammen zurück.',
    },
    ring: {
      name: 'Drehe den Ring',
      how: 'Die zwei Reihen sind ein Ring. Stimmt die Folge, musst du ihn nur drehen.',
    },
    cutAcross: {
      name: 'Kürze im Ring ab',
      how: 'Ein Stein, der die Mitte quert, wechselt seinen Platz in der Folge. Drehe, bis das passt.',
    },
    byRow: {
      name: 'Zuerst die Reihe',
      how: 'Sieh dir Reihe und Spalte an, bevor du ziehst. Hier ist die Reihe näher.',
    },
    byColumn: {
      name: 'Zuerst die Spalte',
      how: 'Hier ist die Spalte näher. Danach bleiben nur sechs Felder, wie nach der Reihe.',
    },
  },
  intro: 'Finde einen kürzesten Weg, bevor du ziehst. Die Leertaste bringt den nächsten Fall.',
  mean: (cases, spare) => `Überzählige Züge im Mittel deiner letzten ${cases}: ${spare}`,
  sources: {
    missed: 'Diesen Fall hast du schon einmal verfehlt.',
    game: 'Diese Stellung ist aus einem deiner Spiele.',
  },
  leftAt: (move) => `Zug ${move} verließ jeden kürzesten Weg`,
  wrongAndRight: 'Du hast den umrandeten Stein gezogen. Der Pfeil zeigt einen kürzesten Weg.',
  fromThere: 'Das ist ein kürzester Weg von dort.',
  overAim: (played, aim) => `Du hattest ${played}, dieser Weg hat ${aim}`,
  improved: (stage, before, since) =>
    `${stage}: Seit dem Training sind die überzähligen Züge in deinen Spielen von ${before} auf ${since} gesunken.`,
  notImproved: (stage, before, since) =>
    `${stage}: In deinen Spielen noch nicht kürzer, mit ${before} überzähligen Zügen vor dem Training und ${since} seitdem.`,
  tooFewGames: (stage, games) =>
    `${stage}: Zum Vergleich braucht es ${games} Spiele mit diesem Teil vor dem Training und ebenso viele danach.`,
};

export const practice: typeof en.practice = {
  title: 'Üben',
};
