import { buildApp } from '../project.ts';

export default async function build(): Promise<void> {
  await buildApp();
}
