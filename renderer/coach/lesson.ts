import type { App } from '../app.ts';
export function startLesson(_app: App): void {}
