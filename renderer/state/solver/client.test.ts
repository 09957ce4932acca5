import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import { SolverClient } from './client.ts';

const BOARD = solvedBoard({ width: 2, height: 2 });

/** A client whose workers are message ports, with jobs that end when the test says so. */
function setUp() {
  const workers = [];
  const jobs = [];
  const cancel = vi.fn();
  const client = new SolverClient(() => {
    const { port1, port2 } = new MessageChannel();
    const run = (id, job, jobArguments, report) =>
      new Promise((resolve, reject) => jobs.push({ id, job, jobArguments, report, resolve, reject }));
    expose({ run, cancel }, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return workers.at(-1);
  });
  const job = (index) => vi.waitUntil(() => jobs[index], { timeout: 60_000, interval: 1 });
  return { client, workers, job, cancel };
}

afterEach(() => vi.useRealTimers());

test('the worker starts at the first job, which brings back progress and a result or an error', async () => {
  const { client, workers, job } = setUp();
  expect(workers).toHaveLength(0);
  const onProgress = vi.fn();
  const first = client.run('solve', [BOARD], { onProgress });
  const second = client.run('solve', [BOARD]);
  expect(await job(0)).toMatchObject({ job: 'solve', jobArguments: [BOARD] });
  await (await job(0)).report({ activity: 'tables' });
  (await job(0)).resolve('solution');
  expect(await first).toBe('solution');
  (await job(1)).reject(new RangeError('refused'));
  await expect(second).rejects.toThrow('refused');
  expect(onProgress).toHaveBeenCalledExactlyOnceWith({ activity: 'tables' });
  expect(workers).toHaveLength(1);
});

test('aborting rejects without waiting for the worker, tells it, and silences progress', async () => {
  const { client, workers, job, cancel } = setUp();
  await expect(client.run('solve', [BOARD], { signal: AbortSignal.abort('early') })).rejects.toBe('early');
  expect(workers).toHaveLength(0);

  const controller = new AbortController();
  const onProgress = vi.fn();
  const result = client.run('solve', [BOARD], { signal: controller.signal, onProgress });
  const { id, report } = await job(0);
  controller.abort('moved');
  await expect(result).rejects.toBe('moved');
  await report({ activity: 'search' });
  await vi.waitFor(() => expect(cancel).toHaveBeenCalledWith(id), { timeout: 60_000 });
  expect(onProgress).not.toHaveBeenCalled();
});

test('a busy worker stays, an idle one ends, and the next job starts another', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { client, workers, job } = setUp();
  for (const index of [0, 1]) {
    const result = client.run('solve', [BOARD]);
    vi.runAllTimers();
    expect(workers[0].terminate).not.toHaveBeenCalled();
    (await job(index)).resolve('solution');
    await result;
  }
  vi.runAllTimers();
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  void client.run('solve', [BOARD]);
  expect(workers).toHaveLength(2);
});

test('a worker that dies fails its jobs, and the next job starts another', async () => {
  const { client, workers } = setUp();
  const result = client.run('solve', [BOARD]);
  workers[0].dispatchEvent(new Event('error'));
  await expect(result).rejects.toThrow('The solver stopped');
  void client.run('solve', [BOARD]);
  expect(workers).toHaveLength(2);
});
