// Usage: node build/bootstrap.mjs TASK [ARGUMENTS]
// Installs the npm packages if they are missing, then runs build/tasks/TASK.ts.
// Plain JavaScript, because nothing that reads TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Fifteen needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  }
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function lockedPackages(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function packagesAreCurrent() {
  // npm writes this record last, so an interrupted install does not count.
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
  );
}

/** @returns {void} */
function installPackages() {
  console.error('Installing the npm packages…');
  // A linked node_modules may serve other checkouts: drop the link, where `npm ci` would empty its target.
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  // --dry-run=false: `npm pack --dry-run` hands its setting down. The shell finds npm.cmd on Windows.
  const command =
    'npm ci --include=dev --ignore-scripts --dry-run=false --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail('The npm packages could not be installed: see the message from npm above.');
}

checkNodeVersion();
if (!packagesAreCurrent()) installPackages();

const { register } = await import('tsx/esm/api');
register();
const { runTask } = await import('./run-task.ts');
await runTask(process.argv[2], process.argv.slice(3));
