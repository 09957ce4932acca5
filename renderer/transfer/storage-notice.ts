import type { App } from '../app.ts';
import type { StorageNotice } from '../../shared/records/notice.ts';
export function showStorageNotice(_app: App, _notice: StorageNotice): void {}
