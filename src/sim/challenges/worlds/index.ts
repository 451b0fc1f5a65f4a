import approval from './approval.ts';
import config from './config.ts';
import notebook from './notebook.ts';
import onCall from './on-call.ts';
import parallel from './parallel.ts';
import refund from './refund.ts';
import restart from './restart.ts';
import seats from './seats.ts';

const PRACTICE = { notebook, config, refund, 'on-call': onCall, seats };
/** No solution of these is built or packed. */
const GRADED = { approval, parallel, restart };

/** By id, in the order in which they are set. */
export const CHALLENGES = { ...PRACTICE, ...GRADED };

export type PracticeId = keyof typeof PRACTICE;
export type GradedId = keyof typeof GRADED;
export type ChallengeId = PracticeId | GradedId;

export const PRACTICE_IDS = Object.keys(PRACTICE) as PracticeId[];
export const GRADED_IDS = Object.keys(GRADED) as GradedId[];
export const CHALLENGE_IDS: ChallengeId[] = [...PRACTICE_IDS, ...GRADED_IDS];
