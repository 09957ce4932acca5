// A backup's marks come along with the things that it adds, and never remove anything that is here. What is removed
// here stays so, unless the player asks to have it back.
import type { Removable, Removal } from '../../shared/records/removals.ts';
import { StagedHistory } from '../storage/importing/staged-history.ts';
import { photoId } from '../storage/tables/photo-table.ts';
import { Tables } from '../storage/tables/tables.ts';
import type { BackupHeader } from './header.ts';

/** Gives what is removed here, and is in the backup without a mark. `players` has the ids here of its players. */
export function removedOnlyHere(
  header: BackupHeader,
  staged: StagedHistory,
  players: readonly string[],
  ours: Tables,
): Removable[] {
  const marked = new Set(header.removals?.map(({ kind, subject }) => `${kind} ${subject}`));
  const solves = header.players?.flatMap((player) => player.solves ?? []) ?? [];
  const theirs: Removable[] = [
    ...players.map((subject) => ({ kind: 'player' as const, subject })),
    ...solves.map(({ id }) => ({ kind: 'solve' as const, subject: id })),
    ...(header.photos ?? []).map(({ jpeg }) => ({ kind: 'photo' as const, subject: photoId(jpeg) })),
  ];
  const scores = staged.games
    .sizes()
    .flatMap((size) => staged.games.competing(size))
    .filter((id) => ours.games.row(id)?.removed);
  return [
    ...theirs.filter(
      ({ kind, subject }) => !marked.has(`${kind} ${subject}`) && ours.removals.has(kind, subject),
    ),
    ...scores.map((subject) => ({ kind: 'score' as const, subject })),
  ];
}

/** Gives the marks on what is not here yet, so it must be asked before the import adds anything. */
export function marksToCarry({ removals = [] }: BackupHeader, ours: Tables): Removal[] {
  const isHere: Record<Removal['kind'], (removal: Removal) => boolean> = {
    score: ({ games }) => games.length === 0,
    table: ({ games }) => games.length === 0,
    given: ({ games }) => games.length === 0,
    solve: ({ subject }) => ours.solves.withId(subject) !== undefined,
    photo: ({ subject }) => ours.photos.all().some(({ id }) => id === subject),
    player: ({ subject }) => ours.players.has(ours.players.trace(subject) ?? subject),
  };
  return removals
    .map((removal) => ({ ...removal, games: removal.games.filter((id) => !ours.games.row(id)) }))
    .filter((removal) => !isHere[removal.kind](removal));
}
