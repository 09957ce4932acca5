import type { App } from '../app.ts';
export function exportRecords(_app: App): void {}
