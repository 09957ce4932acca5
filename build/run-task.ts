import { reportFailure } from './machine/failure.ts';

interface Task {
  default: (args: string[]) => Promise<void> | void;
}

/** Runs the default export of build/tasks/NAME.ts. */
export async function runTask(name: string, args: string[]): Promise<void> {
  const task: Task = await import(`./tasks/${name}.ts`);
  try {
    await task.default(args);
  } catch (error) {
    reportFailure(error);
  }
}
