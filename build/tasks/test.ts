import { Failure } from '../machine/failure.ts';
import { run } from '../machine/processes.ts';
import { ROOT } from '../project.ts';

/** Scripts of package.json, the quick ones first. */
const CHECKS = ['lint', 'format:check', 'typecheck', 'knip', 'test:unit', 'test:e2e', 'test:package'];

export default async function test(): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Failure('Run this as `npm test`.');
  for (const check of CHECKS) {
    await run(process.execPath, [npm, 'run', check], { cwd: ROOT, label: `npm run ${check}` });
  }
  console.log(`\nAll checks passed: ${CHECKS.join(', ')}.`);
}
