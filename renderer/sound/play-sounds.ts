import type { App } from '../app.ts';
export function playSounds(_app: App): void {}
