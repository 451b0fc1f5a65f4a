// The numbers in the chapter's prose.
import { RECORDED_MODEL, recordedRuns } from '../../catalog/build/recorded.ts';
import { ordersWith } from '../../catalog/real/orders.ts';
import { MEASURED } from '../../catalog/real/race-servers.figure.ts';
import { countTrials } from '../../sim/challenges/trial-counts.ts';
import { inWords } from '../../sim/words.ts';

const unlocked = ordersWith('none');
export const orders = inWords(unlocked.length);
export const losing = inWords(unlocked.filter(({ loses }) => loses).length);

export const edits = MEASURED['filesystem-edit'].cases.parallel;

export const model = RECORDED_MODEL;
export const notebook = countTrials(recordedRuns('notebook'));
export const config = countTrials(recordedRuns('config'));
export const trials = recordedRuns('config').length / 2;
