/** The other worker's moves in one run. Before a write that lacks its guard, it has one more. */
export const MOVES = 2;
export const MOST_CALLS = 30;
export const MOST_COPIES = 8;
/** Where a search stops, unless it is given another limit. */
export const MOST_SCHEDULES = 2000;
export const MOST_NOTES = 100;
/** These two count characters. */
export const LONGEST_NOTE = 4000;
export const LONGEST_CALL = 10_000;
/** Deeper data could overflow the stack of whatever prints or compares it. */
export const DEEPEST = 32;
