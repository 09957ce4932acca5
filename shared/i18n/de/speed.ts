import type * as en from '../en/speed.ts';

export const speed: typeof en.speed = {
  chip: 'Tempo',
  caption: 'Runde um Runde',
  event: 'Disziplin',
  events: {
    single: 'Einzel',
    relay: 'Staffel',
    marathon5: '5er-Marathon',
    marathon10: '10er-Marathon',
    marathon25: '25er-Marathon',
    blindfold: 'Blind',
  },
  rules:
    'Eine Staffel führt durch alle Quadrate bis 2×2. Bei Blind läuft die Uhr sofort, und die Steine werden beim ersten Zug leer. Nur Einzel kommt in die Top 10.',
  hideClock: 'Uhr bis zum Sieg ausblenden',
  leave: 'Serie verlassen',
  last: 'Letzte',
  best: (time) => `beste ${time}`,
  newBest: 'neue Bestzeit',
  bestSingle: 'Bestzeit',
  mean: (time) => `Mittel: ${time}`,
  deals: (key) => `${key} mischt neu`,
  endBlindfold: 'Fertig (Enter)',
  board: 'Brett',
  boardOf: (board, all) => `Brett ${board} von ${all}`,
  solves: 'Versuche',
  perSecond: 'Pro Sek.',
  splits: 'Etappen',
  reviewSolve: (number) => `Versuch ${number} analysieren`,
  sessions: 'Serien',
  newSession: 'Neue Serie',
  current: 'Aktuell',
  noSolves: 'Noch keine Versuche in dieser Disziplin und Größe.',
  bestsOf: (solves) => `Bestzeiten. Versuche: ${solves}.`,
  copy: 'Serie kopieren',
  copied: 'Serie kopiert.',
};

export const keySettings: typeof en.keySettings = {
  title: 'Tasten',
  uses: {
    U: 'Nach oben',
    L: 'Nach links',
    D: 'Nach unten',
    R: 'Nach rechts',
    deal: 'Mischen in der Tempo-Serie',
  },
  press: 'Taste drücken…',
  taken: (key, use) => `${key} ist mit „${use}“ belegt. Andere Taste oder Esc drücken.`,
  note: 'Die Pfeiltasten gehen immer auch.',
  reset: 'Standardtasten',
};
