import { launchGame } from '../machine/launch.ts';
import { buildApp, ROOT } from '../project.ts';

export default async function start(args: string[]): Promise<void> {
  await buildApp();
  await launchGame(ROOT, args, process.env.INIT_CWD);
}
