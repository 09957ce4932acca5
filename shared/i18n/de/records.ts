import type * as en from '../en/records.ts';
import { moves } from './count.ts';

export const records: typeof en.records = {
  size: 'Größe',
  moves: 'Züge',
  shortest: 'Kürzester',
  time: 'Zeit',
  date: 'Datum',
  unknown: 'Unbekannt',
  atMost: (fewest) => `Höchstens ${fewest}`,
  shortestMeans: '„Kürzester“ nennt die wenigsten Züge, die dieses Brett lösen.',
  atMostMeans: '≤\u00a0steht für die beste bekannte: Es kann eine kürzere geben.',
  loading: 'Deine Spiele werden geladen…',
  unreadable: 'Deine Spiele ließen sich nicht lesen. Es wurde nichts geändert.',
  retry: 'Erneut versuchen',
  play: (size) => `${size} spielen`,
  noReplay: 'Für dieses Spiel gibt es keine Wiedergabe: Seine Züge fehlen im Verlauf.',
};

export const bestScores: typeof en.bestScores = {
  order: 'Sortierung',
  orders: { moves: 'Nach Zügen', time: 'Nach Zeit' },
  captions: {
    moves: (size) => `Top 10 für ${size}, nach Zügen`,
    time: (size) => `Top 10 für ${size}, nach Zeit`,
  },
  rank: 'Platz',
  name: 'Name',
  moves,
  nameless: 'Ohne Namen',
  justWon: 'Neu',
  actions: 'Aktionen',
  actionsFor: (rank) => `Aktionen für Platz ${rank}`,
  replay: 'Wiedergabe',
  replayOf: (rank) => `Wiedergabe von Platz ${rank}`,
  share: 'Teilen…',
  rename: 'Umbenennen…',
  renameTitle: 'Eintrag umbenennen',
  more: 'Weitere Aktionen',
  clear: 'Liste leeren',
  emptyTitle: (size) => `Noch keine Einträge für ${size}`,
  emptyBody: 'Löse ein voll gemischtes Brett ohne Tipp, und Platz 1 gehört dir.',
  untimedTitle: (size) => `Noch keine Zeiten für ${size}`,
  untimedBody: 'Ergebnisse aus Super15 haben keine Zeit und werden nur nach Zügen gewertet.',
};
