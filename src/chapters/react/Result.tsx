import type { ReactElement } from 'react';
import type { Played } from '../../sim/react/scripted/scenarios.ts';
import { counted, inDigits } from '../../sim/words.ts';
import { OutcomeWord } from '../../ui/outcomes.tsx';

export function Verdict({
  run,
}: {
  run: Pick<Played, 'success' | 'right' | 'output' | 'reason' | 'fault' | 'unmarked'>;
}): ReactElement {
  if (!run.success) return <OutcomeWord outcome="canceled">{`Stopped: ${run.reason}`}</OutcomeWord>;
  if (run.unmarked) {
    return (
      <span>
        {`“${run.output}”`} <span className="muted">{`Not marked. ${run.unmarked}`}</span>
      </span>
    );
  }
  return (
    <span>
      <OutcomeWord outcome={run.right ? 'completed' : 'invalid'}>
        {run.right ? 'Right:' : 'Wrong:'}
      </OutcomeWord>{' '}
      {run.fault ? `“${run.output}” ${run.fault}` : run.output}
    </span>
  );
}

export function spending({ iterations, tokens, seconds }: Played): string {
  return `${counted(iterations, 'cycle')}, ${counted(tokens, 'token')}, ${counted(seconds, 'second')}`;
}

/** What the workflow returns to its caller. */
export function Result({ run }: { run: Played }): ReactElement {
  const fields = {
    success: String(run.success),
    reason: run.reason,
    iterations: run.iterations,
    calls: run.steps,
    duration: `${inDigits(run.seconds)} s`,
    tokens: inDigits(run.tokens),
    compactions: run.compactions,
    [run.success ? 'output' : 'error']: run.success ? <Verdict run={run} /> : run.error,
  };
  return (
    <dl className="react-result cluster well small">
      {Object.entries(fields).map(([name, value]) => (
        <div key={name}>
          <dt className="fine muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
