import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Pencil, Smile, Trash2, UserPlus } from 'lucide-static';
import { type Avatar, AVATARS, type Player } from '../../../shared/players.ts';
import { DAYS_KEPT } from '../../../shared/records/removals.ts';
import { Navigation } from '../../state/navigation.ts';
import { bridge } from '../../state/bridge.ts';
import { Players } from '../../state/players.ts';
import { Removals } from '../../state/removals.ts';
import { renamePlayer } from '../../between-features/rename-player.ts';
import { avatarPicture, nameOf } from '../../between-features/avatar.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { menuButton } from '../../ui/menu-button.ts';
import { askName } from '../../between-features/name-dialog.ts';
import { pictured, radioGroup } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './players.css';

/** Who plays on this computer. A click on a player makes it their turn. */
@customElement('players-page')
export class PlayersPage extends View {
  @uses(Players) players!: Players;
  @uses(Navigation) navigation!: Navigation;
  @uses(Removals) removals!: Removals;
  @uses(Dialogs) dialogs!: Dialogs;

  override render(): TemplateResult {
    const words = text().players;
    return html`<p class="muted">${words.intro}</p>
      <ul class="players stack">
        ${repeat(
          this.players.all.get(),
          ({ id }) => id,
          (player, index) => this.#card(player, index),
        )}
      </ul>
      <button class="add-player" @click=${() => this.#add()}>${icon(UserPlus)}${words.add}</button>`;
  }

  #card(player: Player, index: number): TemplateResult {
    const { players: words, bestScores } = text();
    const isPlaying = player.id === this.players.id.get();
    const remove = { picture: Trash2, label: words.remove, run: () => this.#remove(player) };
    return html`<li class="card row">
      <button
        class="quiet player"
        aria-current=${isPlaying ? 'true' : nothing}
        @click=${() => this.#play(player)}
      >
        ${avatarPicture(player.avatar)}<bdi>${nameOf(player)}</bdi>
      </button>
      ${isPlaying ? html`<span class="badge">${words.playing}</span>` : nothing}
      ${menuButton(`player-menu-${index}`, words.actionsFor(nameOf(player)), [
        {
          picture: Pencil,
          label: bestScores.rename,
          run: () => renamePlayer(this, player),
        },
        { picture: Smile, label: words.changePicture, run: () => this.#choosePicture(player) },
        ...(this.players.all.get().length > 1 ? [remove] : []),
      ])}
    </li>`;
  }

  async #play({ id }: Player): Promise<void> {
    await this.players.switchTo(id);
    this.navigation.show();
  }

  async #add(): Promise<void> {
    const words = text().players;
    const typed = await askName(this.dialogs, {
      title: words.addTitle,
      label: words.name,
      name: '',
      taken: this.players.all.get(),
    });
    if (typed === undefined) return;
    await this.players.add(typed);
    this.navigation.show();
  }

  async #choosePicture(player: Player): Promise<void> {
    const { players: words, win } = text();
    const options = AVATARS.map(
      (each) => [each, pictured(avatarPicture(each), words.avatars[each])] as const,
    );
    const chosen = signal(player.avatar);
    const avatar = await this.dialogs.ask<Avatar>((answer) => ({
      title: words.pictureTitle,
      look: 'wide',
      body: radioGroup('picture-options', words.pictureTitle, options, chosen.get(), (each) =>
        chosen.set(each),
      ),
      confirm: win.save,
      onConfirm: () => answer(chosen.get()),
    }));
    if (avatar) await this.players.setAvatar(player.id, avatar);
  }

  async #remove(player: Player): Promise<void> {
    const games = await bridge.gameCount(player.id);
    const { players: words, removals } = text();
    const agreed = await this.dialogs.confirm(() => ({
      title: words.removeTitle(nameOf(player)),
      body: words.removeBody(games, DAYS_KEPT),
      confirm: removals.remove,
    }));
    if (!agreed) return;
    await this.removals.remove('player', player.id);
    this.querySelector<HTMLElement>('.add-player')?.focus();
  }
}
