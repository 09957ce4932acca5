import { buildRelease } from '../packaging/release-build.ts';

export default async function build(): Promise<void> {
  await buildRelease();
}
