import type { App } from '../app.ts';
export function showHint(_app: App): void {}
