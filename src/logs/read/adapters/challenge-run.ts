import { RUN_FORMAT, runFromData } from '../../../formats/saved-run.ts';
import { narrateChallenge } from '../../../sim/challenges/narrate.ts';
import { byFlag } from '../outcomes.ts';
import type { Adapter, Recorder } from '../recorder.ts';

/** A whole run of a challenge, as this package saves it. */
export function challengeRun(log: Recorder): Adapter {
  return (fields) => {
    if (fields.format !== RUN_FORMAT) return false;
    const record = runFromData(fields);
    log.saw('challenge-run');
    const run = log.startRun(`${record.challenge}: ${record.agent.name}`);
    // In these races, each lane is a call of the same conversation.
    const oneAgent = /^race:(parallel|twins)$/.test(record.challenge);
    for (const [at, step] of narrateChallenge(record).entries()) {
      const { actor, agent, kind, content, tool, args, call, error } = step;
      run.agent = oneAgent ? undefined : agent;
      if (kind === 'action') run.call(at, tool, args);
      else if (kind === 'observation') run.result({ id: call, content, reported: byFlag(error) });
      else if (kind === 'thought') run.think(content);
      else run.say(actor, content);
    }
    // A log's findings rest on the calls alone, so a run may do harm and yet show none.
    const told = `The run’s own verdict is ${record.verdict}. ${record.reason}`;
    if (record.verdict === 'incomplete') log.miss('open');
    (record.verdict === 'pass' || record.verdict === 'incomplete' ? log.notes : log.failures).push(told);
    return true;
  };
}
