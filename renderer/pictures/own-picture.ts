import type { App } from '../app.ts';
export function useOwnPicture(_app: App, _file: File): void {}
