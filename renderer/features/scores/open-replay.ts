import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { text } from '../../ui/text.ts';

export async function openReplay(app: App, id: string): Promise<void> {
  const { pages, isModal } = app.shell;
  const askedFrom = pages.get().at(-1);
  const [record, { showReplay }] = await Promise.all([bridge.loadGame(id), import('../review/pages.ts')]);
  // The player has moved on, or the first half of a double click has opened it already.
  if (pages.get().at(-1) !== askedFrom || isModal.get()) return;
  if (record) showReplay(app, record);
  else app.notices.tell(() => text().records.noReplay);
}
