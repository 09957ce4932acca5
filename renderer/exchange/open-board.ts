import type { App } from '../app.ts';
export function openBoard(_app: App, _text: string): void {}
