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
    shortRow: 'Eine kürzere Reihe',
    shortRows: 'Ein kürzerer Schluss',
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
    shortRow:
      'Sieh dir alle vier Steine an, bevor du ziehst. Reihe sie unterwegs auf und bring sie als einen Zug hinein.',
    shortRows:
      'Die zwei Reihen drehen sich wie ein Ring. Ordne die Steine im Vorbeiziehen statt Paar für Paar.',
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
