import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a program to its end and returns its standard output. A failure rejects with all that it printed. */
export async function outputOf(
  command: string,
  args: readonly string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { maxBuffer: 2 ** 26, ...options });
  return stdout.trim();
}

/** npm's own script, for Node to run: on Windows the `npm` command would need a shell. */
export function npmScript(): string {
  if (!process.env.npm_execpath) throw new Error('Run these tests through npm: npm run test:package');
  return process.env.npm_execpath;
}

export function npm(args: readonly string[], cwd: string, env = process.env): Promise<string> {
  return outputOf(process.execPath, [npmScript(), ...args], { cwd, env });
}
