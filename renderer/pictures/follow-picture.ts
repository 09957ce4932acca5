import type { App } from '../app.ts';
export function followPicture(_app: App): void {}
