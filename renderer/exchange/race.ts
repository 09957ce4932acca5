import type { App } from '../app.ts';
export function startRace(_app: App): void {}
