import type { Random } from '../../random.ts';

const share = (random: Random): number => (random(1_000_000) + 0.5) / 1_000_000;

/** Each hand gives a factor for the time of one move. Its mean is 1. */
export const HANDS = {
  'within 40 %': (random) => 0.6 + 0.8 * share(random),
  'within 70 %': (random) => 0.3 + 1.4 * share(random),
  'log-normal, 30 %'(random) {
    const normal = Math.sqrt(-2 * Math.log(share(random))) * Math.cos(2 * Math.PI * share(random));
    return Math.exp(0.3 * normal - 0.3 ** 2 / 2);
  },
} satisfies Record<string, (random: Random) => number>;

export type Hand = keyof typeof HANDS;

export function waitMs(hand: Hand, movesPerSecond: number, random: Random): number {
  return Math.round((1000 * HANDS[hand](random)) / movesPerSecond);
}

export function hesitationMs(random: Random): number {
  return 500 + random(601);
}
