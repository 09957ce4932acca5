import type * as en from '../en/course.ts';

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
    oneTile:
      'Ein Stein kann nur in die Lücke rutschen. Führe sie also auf die Seite, die zu seinem Platz zeigt, schiebe ihn hinein und wiederhole das.',
    rowEnd:
      'Die letzten zwei Steine einer Reihe gehen zusammen hinein. Parke den ersten in der Ecke, den zweiten darunter, und beide fahren ein wie ein Zug.',
    columns:
      'Die letzten zwei Reihen löst man spaltenweise, von links. Parke den oberen Stein auf dem Platz des unteren, bring den unteren rechts daneben und drehe beide hinein.',
    lastThree:
      'Drei Steine auf vier Feldern können nur kreisen. Drehe sie immer in eine Richtung, und alle kommen zusammen an.',
    whole3:
      'Bring die 1 ans Ziel und beende die Reihe mit 2 und 3. Paare dann 4 mit 7 und drehe die letzten drei.',
    whole4:
      'Löse die erste Reihe und dann genauso die zweite. Paare 9 mit 13 und 10 mit 14 und drehe die letzten drei.',
    shortRow:
      'Sieh dir alle vier Steine an, bevor du ziehst. Reihe sie unterwegs auf und bring sie als einen Zug hinein.',
    shortRows:
      'Die zwei Reihen drehen sich wie ein Ring. Ordne die Steine im Vorbeiziehen statt Paar für Paar.',
  },
  stagesLabel: 'Stufe',
  stages: {
    watch: 'Zusehen',
    marks: 'Mit Marken',
    own: 'Allein',
  },
  goalTiles: (tiles) => `Bring ${tiles} an ihre Plätze`,
  goalRest: 'Löse den Rest',
  goalBoard: 'Löse das Brett',
  aim: 'Ziel',
  again: 'Nochmal',
  step: 'Nächster Zug',
  showMe: 'Zeig es mir',
  watchKeys:
    'Die Leertaste oder der Pfeil nach rechts macht den nächsten Zug, der Pfeil nach links nimmt ihn zurück.',
  slips: {
    'finished-tile': 'Das hat einen fertigen Stein bewegt. Nicht schlimm: Du kannst zurückgehen.',
    circle: 'Hier warst du schon. Geh zurück und versuche es andersherum.',
  },
  goBack: 'Zurückgehen',
  watched: 'So geht es',
  nextExample: 'Ein weiterer Fall',
  done: 'Gut gemacht!',
  shown: 'Vom Coach gezeigt',
  tryItYourself: 'Versuche jetzt dieselbe Aufgabe selbst.',
  against: (played, method) => `Du ${played} · die Methode ${method}`,
  fewest: (least) => `Kleinstmögliche Zahl: ${least}`,
  fewestSparing: (least) => `Minimum ohne fertige Steine zu bewegen: ${least}`,
  successes: (done, needed) => `${done} von ${needed} allein geschafft`,
  passed: 'Kapitel bestanden!',
  isPassed: 'Bestanden',
};
