import type { App } from '../app.ts';
export function showTicTacToe(_app: App): void {}
