import type { PictureFault } from '../../../shared/pictures.ts';
import { text } from '../../ui/text.ts';

/** A whole folder of refused files would fill the window. */
const MOST_NAMED = 6;

export interface RefusedFile {
  readonly name: string;
  readonly fault: PictureFault;
}

/** Counts the files that were added together and refused, and explains each cause once, by its first file. */
export function describeRefused(refused: readonly RefusedFile[]): string {
  const { faults, notAdded } = text().pictures;
  const byCause = [...Map.groupBy(refused, ({ fault }) => fault)];
  const causes = byCause.map(([fault, [first]]) => faults[fault](first.name)).join(' ');
  if (refused.length === 1) return causes;
  const names = refused.slice(0, MOST_NAMED).map(({ name }) => name);
  if (refused.length > MOST_NAMED) names.push('…');
  return `${notAdded(refused.length, names.join(', '))} ${causes}`;
}
