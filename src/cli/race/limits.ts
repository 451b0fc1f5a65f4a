export const DEFAULT_ROUNDS = 20;
export const MOST_ROUNDS = 500;
/** In seconds. */
export const DEFAULT_TIMEOUT = 10;
/** A start gets longer than a call, since `npx` may first download the server. */
export const CALLS_PER_START = 3;
