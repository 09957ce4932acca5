import type { App } from '../app.ts';
export function shareWin(_app: App): void {}
