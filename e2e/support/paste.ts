import type { Running } from './launch.ts';

/** Puts text on the system's clipboard and presses the paste key. */
export async function pasteText({ app, page }: Running, text: string): Promise<void> {
  await app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}
