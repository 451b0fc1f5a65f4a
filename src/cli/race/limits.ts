export const DEFAULT_ROUNDS = 20;
export const MOST_ROUNDS = 500;
/** In seconds. */
export const DEFAULT_TIMEOUT = 10;
