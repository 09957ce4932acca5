import { withBuiltApp } from '../built-app.ts';
import { runTool } from '../project.ts';

export default async function e2e(args: string[]): Promise<void> {
  await withBuiltApp((env) =>
    runTool('@playwright/test', ['test', '-c', 'build/playwright.config.ts', ...args], { env }),
  );
}
