/** A shaded span of the horizontal axis, with a mark of a character or two above it. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly mark: string;
}

/** What a line chart shows. It is drawn again only when this object is replaced. */
export interface Chart {
  /** The name for screen readers. */
  readonly label: string;
  /** The whole picture in a sentence or two, for screen readers. */
  readonly summary?: string;
  /** Whole numbers, ascending; at least one. */
  readonly xs: readonly number[];
  /** With this, `xs` are moments since 1970, marked in that unit, and the vertical axis need not start at zero. */
  readonly dates?: 'hours' | 'days' | 'months';
  /** A dashed line marks this value. */
  readonly level?: { readonly value: number; readonly name: string };
  /** One for each of `xs`. */
  readonly values: readonly number[];
  readonly bands?: readonly Band[];
  /** Writes a tick of the vertical axis, which has ticks at whole numbers only. */
  readonly formatY?: (value: number) => string;
  /** The point at an index in words: shown above the chart, and spoken. */
  readonly describe: (index: number) => string;
}
