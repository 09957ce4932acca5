import type { App } from '../app.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
export function showReplay(_app: App, _record: GameRecord): void {}
export function showReview(_app: App, _record: GameRecord): void {}
