export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** One standard error of the difference between two rates near `rate`, each measured on `size` games. */
export const spreadMargin = (rate: number, size: number) => Math.sqrt((2 * rate * (1 - rate)) / size);
