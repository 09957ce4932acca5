import { html, type TemplateResult } from 'lit';
import { Bird, Cat, Dog, Fish, Panda, Rabbit, Rocket, Snail, Squirrel, Turtle } from 'lucide-static';
import { type Avatar, AVATARS, type Player } from '../../shared/players.ts';
import './avatar.css';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';

const PICTURES: Readonly<Record<Avatar, string>> = {
  cat: Cat,
  dog: Dog,
  rabbit: Rabbit,
  bird: Bird,
  fish: Fish,
  turtle: Turtle,
  squirrel: Squirrel,
  snail: Snail,
  panda: Panda,
  rocket: Rocket,
};

export function avatarPicture(avatar: Avatar): TemplateResult {
  return html`<span class="avatar" data-hue=${(AVATARS.indexOf(avatar) + 2) % 5}
    >${icon(PICTURES[avatar])}</span
  >`;
}

export function nameOf({ name }: Pick<Player, 'name'>): string {
  return name || text().bestScores.nameless;
}

/** A name keeps its own direction, and cannot turn the text around it. */
export function playerName({ name }: Pick<Player, 'name'>): TemplateResult {
  return name ? html`<bdi>${name}</bdi>` : html`<i class="muted">${text().bestScores.nameless}</i>`;
}

/** Words a sentence about a player, in which their name keeps its own direction. */
export function aboutPlayer(
  sentence: (name: string) => string,
  player: Pick<Player, 'name'>,
): TemplateResult {
  const [before, after] = sentence('\0').split('\0');
  return html`${before}<bdi>${nameOf(player)}</bdi>${after}`;
}

export function playerChip(player: Player, label: string, press: () => void): TemplateResult {
  return html`<button
    type="button"
    class="chip player-chip"
    aria-label=${label}
    title=${label}
    @click=${press}
  >
    ${avatarPicture(player.avatar)}<bdi class="one-line">${nameOf(player)}</bdi>
  </button>`;
}
