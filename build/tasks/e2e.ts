import { withBuiltApp, withElectron } from '../built-app.ts';
import { runTool } from '../project.ts';

export default async function e2e(args: string[]): Promise<void> {
  // The package tests make their own builds, and must leave out/ to the window tests.
  const prepared = args.includes('--project=package') ? withElectron : withBuiltApp;
  await prepared((env) =>
    runTool('@playwright/test', ['test', '-c', 'build/playwright.config.ts', ...args], { env }),
  );
}
