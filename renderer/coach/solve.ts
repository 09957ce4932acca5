import type { App } from '../app.ts';
export function solveGame(_app: App): void {}
