import type { Bridge } from '../../shared/ipc.ts';

/** The only way from the window to main. */
export const bridge = (window as unknown as { fifteen: Bridge }).fifteen;
