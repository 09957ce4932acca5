import type { Bridge, Household } from '../../shared/ipc.ts';
import { MAX_PHOTOS } from '../../shared/pictures.ts';
import type { Player } from '../../shared/players.ts';
import type { Removable } from '../../shared/records/removals.ts';
import type { Score } from '../../shared/records/score.ts';
import { effect } from '../ui/effect.ts';
import { Notices } from '../ui/notices.ts';
import { text } from '../ui/text.ts';
import { Players } from './players.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';

/** Removes and merges, and offers to undo each. */
export class Removals {
  /** A merge can be undone while this player has the turn, and the merged one is there. */
  #merged: { readonly playing: string; readonly into: string } | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly players: Players,
    private readonly settings: Preferences,
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    session.listen(({ kind }) => {
      const isResult = kind === 'won' || (kind === 'ended' && session.game.get().moves > 0);
      if (isResult) notices.dismiss('merge');
      // The next game needs the room that the notice takes.
      if (kind === 'moved') notices.dismiss('removal');
    });
    effect(() => {
      const everyone = players.all.get();
      // A signal cannot be set while an effect runs.
      queueMicrotask(() => {
        const isMergedHere = everyone.some(({ id }) => id === this.#merged?.into);
        if (players.id.get() !== this.#merged?.playing || !isMergedHere) notices.dismiss('merge');
      });
    });
  }

  async remove(kind: Removable['kind'], subject: string): Promise<void> {
    const player = this.players.id.get();
    const wasOnTiles = kind === 'photo' && this.settings.get().picture === subject;
    const { removal, household } = await this.bridge.remove({ kind, subject });
    await this.#show(household);
    if (wasOnTiles) this.settings.change({ picture: 'numbers' });
    if (!removal) return;
    const undo = async (): Promise<void> => {
      await this.#stopClock(subject === player);
      if (!(await this.restore(removal))) return;
      if (subject === player) await this.players.switchTo(player);
      if (wasOnTiles && this.players.id.get() === player) this.settings.change({ picture: subject });
    };
    this.notices.show({ key: 'removal', tone: 'brief', message: () => text().removals.done[kind], undo });
  }

  /** The answer is false for a photo that the album has no room for, which the player is told. */
  async restore(removal: string): Promise<boolean> {
    const restored = await this.bridge.restore(removal);
    this.notices.dismiss('removal');
    if (restored.ok) await this.#show(restored.value);
    else this.notices.warn('picture', () => text().album.full(MAX_PHOTOS));
    return restored.ok;
  }

  async deleteForGood(removal: string): Promise<void> {
    await this.bridge.deleteRemoved(removal);
    this.notices.dismiss('removal');
  }

  /** A score has left the top 10 by being given away. `playing` had the turn before. */
  async offerToTakeBack({ id }: Score, playing: string): Promise<void> {
    const removed = await this.bridge.recentlyRemoved();
    const removal = removed.find((each) => each.kind === 'score' && each.score.id === id);
    if (!removal) return;
    const undo = async (): Promise<void> => {
      await this.#stopClock(true);
      await this.restore(removal.id);
      await this.players.switchTo(playing);
    };
    this.notices.show({ key: 'removal', tone: 'brief', message: () => text().removals.leftTopTen, undo });
  }

  async merge(from: Player, into: Player): Promise<void> {
    const household = await this.bridge.mergePlayers({ from: from.id, into: into.id });
    await this.players.show(household);
    this.#merged = { playing: household.playing, into: into.id };
    const undo = async (): Promise<void> => {
      await this.#stopClock(true);
      await this.players.show(await this.bridge.undoMerge());
    };
    const message = (): string => text().removals.merged(from.name || text().bestScores.nameless, into.name);
    this.notices.show({ key: 'merge', tone: 'lasting', message, undo });
  }

  /** A result stays on screen, unless the turn has passed on. */
  #show(household: Household): Promise<void> {
    const isSamePlayer = household.playing === this.players.id.get();
    return this.players.show(household, isSamePlayer && !this.session.isUnfinished.get());
  }

  /** Undo can be pressed in the middle of a game, whose last save must reach main before the turn passes on. */
  async #stopClock(mayPassTurn: boolean): Promise<void> {
    if (!mayPassTurn) return;
    this.session.pauseIfUnderWay();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
