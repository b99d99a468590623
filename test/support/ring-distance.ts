/** The signed distance between two offsets on a ring. */
export const ringDistance = (a, b, period) => a - b - Math.round((a - b) / period) * period;
