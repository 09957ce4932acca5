import type { Challenge } from '../../shared/challenge/challenge.ts';
import { formats, text } from '../ui/text.ts';

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

/** Who sent a challenge, and the result to beat. */
export function describeChallenge({ name, moves, timeMs, helped }: Challenge): string {
  const { challenge } = text();
  const result = challenge.senderResult(isolated(name), moves, formats().time(timeMs));
  return helped ? `${result} ${challenge.helped}` : result;
}
