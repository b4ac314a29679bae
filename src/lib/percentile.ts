/** The least value that at least this share of the values do not exceed; 0 if there are none. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
