import type { App } from '../app.ts';
export function playDaily(_app: App): void {}
