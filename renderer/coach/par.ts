import type { App } from '../app.ts';
import type { Game } from '../../shared/puzzle/game.ts';
export function showPar(_app: App, _game: Game): void {}
