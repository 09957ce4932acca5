import type { App } from '../app.ts';
export function importRecords(_app: App): void {}
