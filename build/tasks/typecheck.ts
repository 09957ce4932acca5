import { runTool } from '../project.ts';

/** One project per runtime, so that each sees only its own globals. The root project is shared/. */
const PROJECTS = ['.', 'build', 'main', 'preload', 'renderer', 'e2e'];

export default async function typecheck(): Promise<void> {
  for (const project of PROJECTS)
    await runTool('typescript', ['-p', project], { label: `tsc -p ${project}` });
}
