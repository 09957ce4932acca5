import type { App } from '../../app.ts';
import { effect } from '../../ui/effect.ts';
import type { Sound } from './waveforms.ts';

const SOUNDS: Readonly<Record<string, Sound | undefined>> = {
  moved: 'slide',
  refused: 'refusal',
  won: 'win',
};

export function playSounds({ session, settings }: App): void {
  let speaker: Promise<typeof import('./speaker.ts')> | undefined;
  session.listen(({ kind }) => {
    const sound = SOUNDS[kind];
    if (sound && settings.get().sound)
      void (speaker ??= import('./speaker.ts')).then(({ play }) => play(sound));
  });
  effect(() => {
    if (session.isConcealed.get()) void speaker?.then(({ rest }) => rest());
  });
}
