import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { Failure } from './failure.ts';

export interface RunOptions extends SpawnOptions {
  /** The program's name in a message. */
  label?: string;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function findOnPath(command: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));
}

/** Runs a program in this terminal. A signal to stop goes on to it, so the caller's clean-up still runs. */
export function run(command: string, args: readonly string[], options: RunOptions = {}): Promise<void> {
  const { label = basename(command), ...spawnOptions } = options;
  const child = spawn(command, args, { stdio: 'inherit', ...spawnOptions });
  const forward = (signal: NodeJS.Signals): void => {
    // Windows has no signals to send, and its console tells the child itself.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);

  return new Promise<void>((resolve, reject) => {
    child.on('error', (error) => reject(new Failure(`${label} could not be started: ${error.message}`)));
    child.on('exit', (code, signal) => {
      if (code === 0) resolve();
      else reject(new Failure(`${label} ended with ${signal ?? `exit code ${code}`}.`, code ?? 1));
    });
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  });
}

/** Runs a program silently and returns what it printed. */
export function capture(
  command: string,
  args: readonly string[],
): { succeeded: boolean; stdout: string; stderr: string } {
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: 'utf8' });
  return { succeeded: status === 0, stdout: stdout ?? '', stderr: error?.message ?? stderr };
}
