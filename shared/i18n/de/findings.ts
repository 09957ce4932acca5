import type * as en from '../en/findings.ts';
import { count, moves, movesDative } from './count.ts';

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line}: Hier ging am meisten verloren, ${moves(played)} statt ${method} mit der Methode. Übe diesen Teil.`,
  overPossible: (line, played, possible) =>
    `${line}: Hier ging am meisten verloren, ${moves(played)} statt möglicher ${possible}. Suche den kürzeren Weg.`,
  time: (line, all, paused) =>
    `${line}: Hier ging am meisten verloren, ${paused} von ${all} s Stillstand. Halte früher nach dem nächsten Stein Ausschau.`,
  clean: 'In diesem Spiel fällt kein Fehler auf.',
  cleanWithHelp: 'Wo du allein gespielt hast, fällt kein Fehler auf.',
};

export const findings: typeof en.findings = {
  title: 'Befunde',
  names: {
    pause: 'Eine Denkpause',
    circle: 'Ein Kreis',
    'broken-line': 'Eine zerstörte Linie',
    'lone-corner': 'Eine gefangene Ecke',
    'long-way': 'Ein langer Weg',
  },
  atMove: (move) => `Vor Zug ${move}`,
  pause: (time, tile) => `Du hast ${time} s gezögert und dann die ${tile} bewegt.`,
  circle: (played) => `Nach ${movesDative(played)} warst du wieder in derselben Stellung.`,
  brokenLine: (line, played) =>
    `${line} war fertig und wurde zerstört. Nach ${movesDative(played)} war sie wieder ganz.`,
  loneCorner: (line, tile, played) =>
    `${line} war fertig bis auf die ${tile}, die dann ${moves(played)} brauchte. Bring die letzten zwei zusammen hinein.`,
  longWay: (line, played, method) =>
    `${line}: ${moves(played)}. Aus derselben Stellung braucht die Methode ${method}.`,
};

export const fixing: typeof en.fixing = {
  title: (number, all) => `Fehler ${number} von ${all}`,
  toBeat: 'Vorher',
  task: (before) =>
    `Diese Stellung ist aus deinem Spiel. Dort hast du ${moves(before)} gebraucht. Schaffe es mit weniger.`,
  beforeAndNow: (before, now) => `Vorher ${before}, jetzt ${now}`,
  better: 'Das ist kürzer. Gut gemacht!',
  notYet: 'Noch nicht kürzer. Versuche es nochmal, oder lass dir einen kurzen Weg zeigen.',
};

export const insights: typeof en.insights = {
  title: 'Einblicke',
  span: 'Spiele',
  last: (games) => `Letzte ${games}`,
  studying: 'Deine Spiele werden untersucht…',
  needsMore: (games) =>
    count(games, { one: 'Gewinne noch # Spiel dieser Größe', other: 'Gewinne noch # Spiele dieser Größe' }),
  whatComes:
    'Dann siehst du hier, wo Zeit und Züge bleiben und was du üben solltest. Leichte und mittlere Spiele zählen nicht.',
  weakest: (line) => `Die meisten überzähligen Züge: ${line}`,
  noStages: 'Keines dieser Spiele wurde ohne Hilfe Linie für Linie gelöst',
  commonest: (finding, games, all) => `Häufigster Befund: ${finding}, in ${games} von ${all} Spielen.`,
  noFindings: 'In diesen Spielen fällt kein Fehler auf.',
  practise: (chapter) => `Üben: ${chapter}`,
  spare: 'Überzählige Züge',
  rising: (amount) => `Um ${amount} gestiegen`,
  falling: (amount) => `Um ${amount} gesunken`,
  means: (games) =>
    `Mittel über deine Spiele in dieser Reihenfolge der Linien (${games}). Ein Pfeil vergleicht die neuere Hälfte mit der älteren.`,
};
