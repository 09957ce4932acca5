import { computed, Signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import { isBuiltIn } from '../../../shared/pictures.ts';
import { sizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { App } from '../../app.ts';
import '../../ui/board/picture-board.css';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { lookAlikeTiles } from './look-alike.ts';
import { ownPictureCount, readyToShow, release, shownPicture, tilesLookAlike } from './shown-picture.ts';
import { loadPicture } from './sources.ts';

let following = false;
let latestLoad = 0;

async function load({ settings, notices }: App, name: string): Promise<void> {
  const thisLoad = ++latestLoad;
  const prepared = await (name === 'numbers' ? undefined : loadPicture(name));
  const picture = prepared && (await readyToShow(prepared));
  if (thisLoad !== latestLoad) return release(picture);
  release(shownPicture.get());
  shownPicture.set(picture);
  if (picture || name === 'numbers') return;
  settings.change({ picture: 'numbers' });
  notices.warn('picture', () => (name === 'own' ? text().pictures.ownLost : text().pictures.unknown));
}

/** Focused by a click, the goal would grow over the board at the next key. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

function goal({ session, settings }: App, url: string): TemplateResult {
  const { width, height } = session.game.get().board;
  const { picture } = settings.get();
  const words = text().pictures;
  return html`<div
    class="goal-picture"
    role="img"
    tabindex="0"
    @mousedown=${keepFocus}
    aria-label=${words.goal(words.names[isBuiltIn(picture) ? picture : 'own'])}
    .style=${`--shape: ${width / height}; background-image: url("${url}")`}
  ></div>`;
}

/** Keeps the board's picture, its numbers and the goal in step with the settings and the board's size. */
export function followPicture(app: App): void {
  if (following) return;
  following = true;
  const { settings, session, stage } = app;
  // Narrowed to plain values, so that a move or another setting sets nothing going.
  const name = computed(() => settings.get().picture);
  const size = computed(() => sizeKey(session.game.get().board));
  const numbers = computed(() => settings.get().pictureNumbers);

  effect(() => {
    const wanted = name.get();
    ownPictureCount.get();
    Signal.subtle.untrack(() => void load(app, wanted));
  });

  effect(() => {
    const picture = shownPicture.get();
    const alike =
      picture !== undefined && lookAlikeTiles(picture.sample, sizeOfKey(size.get())) !== undefined;
    const look = picture && {
      url: picture.image.src,
      aspect: picture.aspect,
      numbers: alike || numbers.get(),
    };
    Signal.subtle.untrack(() => {
      tilesLookAlike.set(alike);
      stage.picture.set(look);
      if (look) stage.between.show('goal', () => goal(app, look.url));
      else stage.between.hide('goal');
    });
  });
}
