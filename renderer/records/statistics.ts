import type { App } from '../app.ts';
export function showStatistics(_app: App): void {}
