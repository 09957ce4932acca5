import type * as en from '../en/help.ts';
import { numeral } from './count.ts';

export const howToPlay: typeof en.howToPlay = {
  goalTitle: 'Ordne die Steine',
  goal: 'Verschiebe die Steine, bis die Zahlen ab 1 Reihe für Reihe geordnet sind und die Lücke am Ende liegt.',
  slideTitle: 'Schiebe in die Lücke',
  slide:
    'Klicke oder ziehe einen Stein neben der Lücke. Ein Klick auf einen weiter entfernten in derselben Linie schiebt alle dazwischen mit. Jeder bewegte Stein ist ein Zug.',
  rankedTitle: 'Schaff es in die Top 10',
  ranked:
    'Die Uhr startet mit deinem ersten Zug. Dein erster Versuch an einem voll gemischten Brett wird gewertet, nach Zügen und nach Zeit. Ein Tipp oder ein Neustart macht daraus Training.',
  learnTitle: 'Noch nie eins gelöst?',
  learnBody: 'Ein kurzer Kurs führt dich von einem Stein zum ganzen Brett. Dein Spiel wartet so lange.',
};

export const controls: typeof en.controls = {
  sliding: 'Schieben',
  keysCaption:
    'Die Taste nennt die Richtung des Steins: Links schiebt den Stein, der rechts von der Lücke liegt.',
  invertedCaption: 'Die Tasten sind in den Einstellungen umgekehrt: Die Taste nennt die Richtung der Lücke.',
  shortcuts: 'Tastenkürzel',
  makesPractice: 'macht das Spiel zum Training',
  paste: 'Stellung oder Herausforderung einfügen',
  suspendHover: 'Halten, um die Zeigersteuerung auszusetzen',
  screenReader: 'Mit Screenreader',
  findTile: 'Stein finden: seine Zahl eingeben, 0 für die Lücke',
  or: 'oder',
  keyNames: { Ctrl: 'Strg', Shift: 'Umschalt', Home: 'Pos1', End: 'Ende', Esc: 'Esc', Plus: '+' },
};

export const settings: typeof en.settings = {
  title: 'Einstellungen',
  general: 'Allgemein',
  language: 'Sprache',
  theme: 'Design',
  system: 'Wie im System',
  light: 'Hell',
  dark: 'Dunkel',
  zoom: 'Textgröße',
  mute: 'Ton ausschalten',
  unmute: 'Ton einschalten',
  speed: 'Spiel auf Zeit',
  hoverControl: 'Zeigersteuerung',
  hoverControlNote: 'Die Lücke folgt dem Mauszeiger. Halte Strg, um das auszusetzen.',
  animation: 'Animation',
  normal: 'Normal',
  fast: 'Schnell',
  none: 'Keine',
  invertArrows: 'Pfeiltasten umkehren',
  invertArrowsNote: 'Die Tasten bewegen die Lücke statt des Steins.',
  colours: 'Farben',
  colourings: { none: 'Keine', rows: 'Reihen', fringe: 'Schichten', grids: 'Hälften (Grids)' },
  colouringNotes: {
    none: 'Steine zeigen, wenn sie an ihrem Platz sind.',
    rows: 'Jeder Stein hat die Farbe der Reihe, in die er gehört.',
    fringe: 'Reihe und Spalte, die du zusammen löst, haben dieselbe Farbe.',
    grids: 'Ab 6×6: erst die zwei Hälften zum Sortieren, dann die Schichten jeder Hälfte.',
  },
  tileSet: 'Zahlensteine',
  tileSets: { ivory: 'Elfenbein', flat: 'Flach', wood: 'Holz' },
  hundredths: 'Zeit mit Hundertsteln',
  hints: 'Tipps',
  hintKinds: {
    steps: 'Schritt für Schritt',
    shortest: 'Kürzester Weg',
  },
};

export const offers: typeof en.offers = {
  pictures: 'Bilder',
  dismiss: 'Jetzt nicht',
  buttons: (labels) => `Schaltflächen: ${labels}.`,
  stuck: 'Steckst du fest?',
  farTile: (tile) => `[${tile}] kommt nicht ans Ziel?`,
  corner: (tile) => `[${tile}] will nicht hinein?`,
  cornerPair: (first, second) => `[${first}] und [${second}] wollen nicht hinein?`,
  lastRows: 'Klemmen die letzten zwei Reihen?',
  makesPractice: 'Mit Hilfe ist dieses Spiel Training.',
  showTrick: 'Trick zeigen',
  streakDay: (day) => `Tag ${numeral(day)} deiner Serie`,
  todaysPuzzle: 'Heutiges Puzzle',
  nextChapter: (chapter) => `Als Nächstes: ${chapter}`,
  goOn: 'Weiterlernen',
};
