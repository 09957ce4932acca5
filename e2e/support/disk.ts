import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { electronPath, type Running } from './launch.ts';

/** Makes SQLite refuse every commit, with the error that a full disk gives. */
export async function setDiskFull({ app }: Running, isFull: boolean): Promise<void> {
  await app.evaluate((_electron, wanted) => {
    if (!Reflect.has(globalThis, 'isDiskFull')) {
      const { prototype } = process.getBuiltinModule('node:sqlite').DatabaseSync;
      const exec = Reflect.get(prototype, 'exec');
      prototype.exec = function (sql): void {
        if (sql === 'COMMIT' && Reflect.get(globalThis, 'isDiskFull'))
          throw Object.assign(new Error('database or disk is full'), { errcode: 13 });
        exec.call(this, sql);
      };
    }
    Reflect.set(globalThis, 'isDiskFull', wanted);
  }, isFull);
}

/** Another program runs one statement on the database, whether or not the app is running. */
export function queryDatabase(profile: string, sql: string): unknown[] {
  const script = `
    const database = new (require('node:sqlite').DatabaseSync)(process.argv[1], { timeout: 60000 });
    console.log(JSON.stringify(database.prepare(process.argv[2]).all()));
    database.close();`;
  const rows = execFileSync(electronPath(), ['-e', script, join(profile, 'games.sqlite'), sql], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: 'pipe',
  });
  return JSON.parse(String(rows)) as unknown[];
}

/** Another program locks the database, until the function that this returns is called. */
export async function lockDatabase(
  profile: string,
  against: 'reading' | 'writing',
): Promise<() => Promise<void>> {
  const script = `
    const database = new (require('node:sqlite').DatabaseSync)(process.argv[1]);
    database.exec('PRAGMA locking_mode = ${against === 'reading' ? 'EXCLUSIVE' : 'NORMAL'}; BEGIN IMMEDIATE');
    console.log('locked');
    process.stdin.on('end', () => database.close()).resume();`;
  const holder = spawn(electronPath(), ['-e', script, join(profile, 'games.sqlite')], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  await once(holder.stdout, 'data');
  return async () => {
    holder.stdin.end();
    await once(holder, 'exit');
  };
}
