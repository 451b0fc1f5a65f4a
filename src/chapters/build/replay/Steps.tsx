import { useMemo, type ReactElement } from 'react';
import type { ChallengeState } from '../../../sim/challenges/narrate.ts';
import type { Step } from '../../../sim/trace.ts';
import { StepList, type Names } from '../../../ui/inspector/StepList.tsx';
import type { Position } from '../../../ui/inspector/use-player.ts';
import { textOf } from './story.ts';

/** This step's slice of each lane. A call is a bar from its step down to its result's, so overlapping calls overlap. */
function Tracks({ step: { state, kind } }: { step: Step<ChallengeState> }): ReactElement {
  return (
    <span className="tracks" aria-hidden="true">
      {state.lanes.map(({ open, ended }, by) => {
        const own = by === state.by;
        const bar =
          own && kind === 'action' ? 'opens' : own && kind === 'observation' ? 'closes' : open && 'open';
        return <i key={by} data-bar={bar || undefined} data-ended={ended || undefined} />;
      })}
    </span>
  );
}

/** A line for each step of a run, beside its lanes if it has several. */
export function Steps({
  trace,
  index,
  goTo,
  names,
}: Position<ChallengeState> & { names: Names }): ReactElement {
  const texts = useMemo(() => trace.map(textOf), [trace]);
  return (
    <StepList {...{ trace, index, goTo }} revealed>
      {(step, at) => {
        const { actor, kind, agent, line, state } = step;
        const lane = agent && { model: agent, tool: `to ${agent}` }[actor as string];
        return (
          <>
            <span className="fine muted">{at + 1}</span> {state.lanes.length > 1 && <Tracks step={step} />}
            <b className="truncated">{lane ?? names[actor]}</b>{' '}
            <span
              className={at === index ? undefined : 'truncated'}
              translate={kind === 'action' || kind === 'observation' ? 'no' : undefined}
            >
              {agent && line && kind === 'action' && <span className="muted">{`line ${line} `}</span>}
              {texts[at]}
            </span>
          </>
        );
      }}
    </StepList>
  );
}
