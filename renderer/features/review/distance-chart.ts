import type { Review } from '../../../shared/coach/review.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import { formats, text } from '../../ui/text.ts';

export function distanceChart({ exact, distances, stretches }: Review): Chart {
  const words = text().review;
  const label = exact ? words.distance : words.estimatedDistance;
  const highest = distances.reduce((a, b) => Math.max(a, b));
  const away = distances.filter((distance, position) => distance > distances[position - 1]).length;
  return {
    label,
    summary: words.chartSummary(distances[0], highest, away),
    xs: [...distances.keys()],
    series: [{ name: label, values: distances }],
    bands: stretches.map(({ from, to }, index) => ({ from, to, mark: formats().number(index + 1) })),
    describe: (position) =>
      (exact ? words.distanceAt : words.estimateAt)(formats().number(position), distances[position]),
  };
}
