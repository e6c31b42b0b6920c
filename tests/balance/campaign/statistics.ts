export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
