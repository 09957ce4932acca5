import type { Running } from './launch.ts';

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
