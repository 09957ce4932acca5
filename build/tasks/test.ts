import { prepareToTest } from '../built-app.ts';
import { Failure } from '../machine/failure.ts';
import { run } from '../machine/processes.ts';
import { screenPrograms } from '../machine/screen.ts';
import { ROOT } from '../project.ts';

async function runScripts(...scripts: string[]): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Failure('Run this as `npm test`.');
  for (const script of scripts) {
    await run(process.execPath, [npm, 'run', script], { cwd: ROOT, label: `npm run ${script}` });
  }
}

export default async function test(): Promise<void> {
  await runScripts('lint', 'typecheck');
  // Once, so that the two lanes do not both fetch what is missing.
  await prepareToTest();
  const checks = runScripts('format:check', 'knip', 'test:unit', 'test:e2e');
  // The package tests mostly wait, so they run beside the rest where each lane has a screen of its own.
  // On a shared desktop their windows would take the focus from the others.
  if (screenPrograms().length === 0) await Promise.allSettled([checks]);
  const lanes = [checks, runScripts('test:package')];
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  console.log('\nAll checks passed.');
}
