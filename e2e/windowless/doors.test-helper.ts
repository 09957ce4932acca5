import { playDaily } from '../../renderer/features/daily/daily.ts';
import { today } from '../../renderer/state/today.ts';
import { ALBUM } from '../../shared/album.ts';
import { challengeOf } from '../../shared/challenge/challenge.ts';
import { encodeChallenge } from '../../shared/challenge/code.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { addDays } from '../../shared/records/days.ts';
import type { WindowlessApp } from './app.test-helper.ts';

const START = '1 2 3 4/0 5 6 7';
const RACE = encodeChallenge(challengeOf({ id: 'a', origin: 'custom', start: START, log: 'L0L9L9' }, 'Ann'));
const RELAY = { speedEvent: 'relay', size: { width: 3, height: 3 } };

export const SMALL = { size: { width: 3, height: 2 } };

interface Door {
  readonly place: string;
  readonly open: (app: WindowlessApp) => unknown;
}

/** The date may move on during a test. */
function dailyOf(daysAgo: number): Door {
  const day = () => addDays(today(), -daysAgo);
  return {
    get place() {
      return `daily ${day()} 3x3`;
    },
    open: ({ bridge, state }) => playDaily(bridge, state.dealer, 3, day()),
  };
}

/** Each of these continues the game of its place, and deals only if there is none. */
export const CARDS: Record<string, Door> = {
  ordinary: { place: 'ordinary', open: ({ state }) => state.dealer.goTo('ordinary', SMALL) },
  speed: { place: 'speed', open: ({ state }) => state.dealer.goTo('speed', RELAY) },
  daily: dailyOf(0),
  calendar: dailyOf(1),
  album: {
    place: 'album',
    open: ({ state: { dealer } }) => dealer.continueIn('album') || dealer.playPicture(ALBUM[1]),
  },
  opened: {
    place: 'open',
    open: ({ state: { dealer } }) =>
      dealer.continueIn('open') || dealer.play({ name: 'race', challenge: RACE }, parseBoard(START)),
  },
};

/** Each of these always deals. */
export const NEW_GAMES: Record<string, Door> = {
  newPuzzle: { place: 'ordinary', open: ({ state }) => state.dealer.dealOrdinary(SMALL) },
  newAttempt: { place: 'speed', open: ({ state }) => state.dealer.deal({ ...RELAY, speed: true }) },
  anotherPicture: { place: 'album', open: ({ state }) => state.dealer.playPicture(ALBUM[0]) },
  openBoard: {
    place: 'open',
    open: ({ state }) => state.dealer.play({ name: 'given', by: 'text' }, parseBoard(START)),
  },
};
