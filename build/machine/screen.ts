import { spawn, type ChildProcess } from 'node:child_process';
import { Failure } from './failure.ts';
import { findOnPath } from './processes.ts';
import type { Program } from './system-packages.ts';

const SCREEN_PROGRAMS: readonly Program[] = ['Xvfb', 'openbox'];

/** A private screen keeps real key presses away from the desktop, so it is used whenever it is installed. */
export function screenPrograms(): readonly Program[] {
  if (process.platform !== 'linux') return [];
  const installed = SCREEN_PROGRAMS.every((program) => findOnPath(program));
  return installed || !process.env.DISPLAY ? SCREEN_PROGRAMS : [];
}

function firstOutput(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let errors = '';
    child.stderr?.on('data', (chunk: Buffer) => (errors += chunk.toString()));
    child.stdout?.once('data', (chunk: Buffer) => resolve(chunk.toString().trim()));
    child.on('error', reject);
    child.on('exit', () => reject(new Failure(`${child.spawnfile} did not start:\n${errors}`)));
  });
}

/** Calls `work` with the environment of a screen that has a window manager. */
export async function withScreen(work: (env: NodeJS.ProcessEnv) => Promise<void>): Promise<void> {
  if (screenPrograms().length === 0) return work(process.env);

  // -displayfd takes a free display and prints its number once it is ready.
  const server = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1920x1200x24',
    '-nolisten',
    'tcp',
    '-noreset',
  ]);
  try {
    const DISPLAY = `:${await firstOutput(server)}`;
    const env = { ...process.env, DISPLAY, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
    // The window manager ends with its screen.
    await firstOutput(spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], { env }));
    await work(env);
  } finally {
    server.kill();
  }
}
