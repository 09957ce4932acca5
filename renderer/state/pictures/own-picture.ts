import type { PictureFault } from '../../../shared/pictures.ts';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import { bridge } from '../bridge.ts';
import { inWorker } from './in-worker.ts';
import { ownPictureCount } from './shown-picture.ts';

/** A small picture is there before anyone could read that it is opening. */
const PATIENCE_MS = 300;

let latest: AbortController | undefined;

async function keepCopy(file: File, signal: AbortSignal): Promise<PictureFault | undefined> {
  const prepared = await inWorker(async (jobs) => await jobs.fromFile(file), signal);
  if (!prepared.ok) return prepared.fault;
  const bytes = new Uint8Array(await prepared.value.jpeg.arrayBuffer());
  signal.throwIfAborted();
  return (await bridge.savePicture(bytes)) ? undefined : 'notSaved';
}

/** Puts a file's picture on the tiles, or says why not and changes nothing. A later file overtakes it. */
export async function useOwnPicture({ settings, notices }: App, file: File): Promise<void> {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const { name } = file;
  const slow = setTimeout(() => notices.tell(() => text().pictures.opening, 'picture'), PATIENCE_MS);
  try {
    const fault = await keepCopy(file, signal);
    if (fault) return notices.warn('picture', () => text().pictures.faults[fault](name));
    ownPictureCount.set(ownPictureCount.get() + 1);
    settings.change({ picture: 'own' });
    notices.tell(() => text().pictures.opened, 'picture');
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(slow);
  }
}
