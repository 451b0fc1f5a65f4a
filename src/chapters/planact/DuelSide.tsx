import type { ReactElement } from 'react';
import { callName, type DuelState, type Side } from '../../sim/planact/duel.ts';
import { FAILURE_LABELS } from '../../sim/planact/failures.ts';
import { POLICY_LABELS } from '../../sim/planact/policies/index.ts';
import { serviceOf, SERVICES } from '../../sim/planact/project.ts';
import { readPlanStep } from '../../sim/planact/scripted-model.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import type { Pose } from '../../ui/cast/Scene.tsx';
import { ThingIcon } from '../../ui/cast/Thing.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import { PolicyWord } from './PolicyMark.tsx';
import { Workbench } from './Workbench.tsx';

/** As many as the default budget can fill. */
const NOTES_SHOWN = 10;

function Call({ name }: { name: string }): ReactElement {
  const [verb, service] = name.split(' ');
  return (
    <span>
      <span data-verb={verb}>{verb}</span> <span>{service}</span>
    </span>
  );
}

function Plan({ side: { memory, staleSteps } }: { side: Side }): ReactElement {
  const { plan = [], cursor = 0 } = memory;
  if (plan.length === 0)
    return (
      <div className="planact-notes">
        <p className="muted">An item failed, so it threw the plan away.</p>
      </div>
    );
  return (
    <ol className="planact-notes planact-plan">
      {plan.map((item, at) => {
        const intent = readPlanStep(item);
        const stale = staleSteps.includes(at);
        return (
          <li
            key={at}
            title={item}
            data-todo={at >= cursor || undefined}
            data-cursor={at === cursor || undefined}
            data-stale={stale || undefined}
          >
            <ThingIcon
              drawing={'path' in intent ? 'file' : 'notebook'}
              damaged={intent.tool === 'edit' && at >= cursor}
            />
            <Call name={'path' in intent ? `${intent.tool} ${serviceOf(intent.path)}` : intent.tool} />{' '}
            <em>{stale ? 'stale' : at < cursor ? '✓ done' : at === cursor ? '▲ next' : 'to do'}</em>
          </li>
        );
      })}
    </ol>
  );
}

function Scratchpad({ side: { memory, lost } }: { side: Side }): ReactElement {
  return (
    <ol className="planact-notes">
      {memory.scratchpad.slice(-NOTES_SHOWN).map((result) => (
        <li
          key={result.step}
          title={result.text}
          data-failed={!result.ok || undefined}
          data-lost={lost(result) || undefined}
        >
          <Call name={callName(result)} />{' '}
          <em>{lost(result) ? 'forgotten' : result.ok ? '✓ done' : '✕ failed'}</em>
        </li>
      ))}
    </ol>
  );
}

function poseOf({ move, ended }: Side): Pose {
  if (ended?.success) return { mood: 'pleased', outcome: 'completed' };
  if (!move) return { mood: 'puzzled', outcome: 'invalid' };
  if (move === 'plan') return { mood: 'thinking' };
  if (move.tool !== 'edit') return { mood: 'looking', outcome: move.ok ? undefined : 'invalid' };
  const reach = SERVICES.findIndex((service) => callName(move) === `edit ${service}`);
  return move.ok ? { reach } : { reach, mood: 'shocked', outcome: 'invalid' };
}

/** One agent at its own copy of the project. Its bubble holds what it steers by: a scratchpad, or a plan. */
export function DuelSide({
  side,
  change,
  moment,
}: {
  side: Side;
  change: DuelState['change'];
  moment: number;
}): ReactElement {
  const { policy, files, unseen, move, ended } = side;
  const plans = policy !== 'react';
  const meddled = move && change;
  return (
    <Workbench
      {...{ files, unseen, moment }}
      {...poseOf(side)}
      worker={meddled ? 'leaving' : undefined}
      carries={meddled?.title === 'moves' ? { drawing: 'file' } : undefined}
      aside={
        <>
          {ended && (
            <OutcomeWord outcome={ended.success ? 'completed' : 'invalid'}>
              {ended.failure ? FAILURE_LABELS[ended.failure] : 'Checks pass'}
            </OutcomeWord>
          )}
          <PolicyWord policy={policy} />
        </>
      }
    >
      <Bubble
        className="planact-mind"
        title={`${POLICY_LABELS[policy]}’s ${plans ? 'plan' : 'notes'}`}
        aside={plans ? 'what to do' : 'what it has done'}
      >
        {plans ? <Plan side={side} /> : <Scratchpad side={side} />}
      </Bubble>
    </Workbench>
  );
}
