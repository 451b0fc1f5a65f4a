import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../sim/lists.ts';
import type { Step, Trace } from '../../sim/trace.ts';
import { Scene, type Pose } from '../../ui/cast/Scene.tsx';
import { ACTOR_NAMES } from '../../ui/inspector/StepList.tsx';
import './run.css';
import { Tool } from './Tools.tsx';

/** What stands on the agent's table. */
export interface Table {
  readonly places: readonly ReactNode[];
  /** The place that an action reaches for, or -1. */
  placeOf(action: Step): number;
  /** What differs from the usual pose at a step. */
  pose?(step: Step, usual: Pose): Pose;
}

/** The tools that a run's opening prompt lists, but for the last, which only ends the run. */
function toolsOf(trace: Trace): Table {
  const list = trace[0]?.content.split('\nTools:\n').at(-1)?.split('\n\n')[0] ?? '';
  const names = list.match(/(?<=^- )[^[\n]+/gm)?.slice(0, -1) ?? [];
  return {
    places: names.map((name) => <Tool key={name} name={name} />),
    placeOf: ({ tool = '' }) => names.findIndex((name) => name.toLowerCase() === tool.toLowerCase()),
  };
}

/** The answer, or else why there is none. */
export function endingOf({ content: reason, detail = '' }: Step): string {
  return detail.slice(`${reason}: `.length);
}

interface Acting extends Pose {
  readonly doing?: string;
  /** What the model says aloud: its call, or its answer. */
  readonly says?: string | undefined;
}

function actingAt(trace: Trace, index: number, table: Table, right: boolean | undefined): Acting {
  const step = itemAt(trace, index);
  const action = trace.findLast(
    ({ kind, cycle }, at) => at <= index && kind === 'action' && cycle === step.cycle,
  );
  const place = action ? table.placeOf(action) : -1;
  const reach = place < 0 ? undefined : place;
  switch (step.kind) {
    case 'thought':
      return { mood: 'thinking', doing: 'thinking' };
    case 'action':
      return { reach, says: step.detail, ...(reach !== undefined && { doing: 'calling a tool' }) };
    case 'observation':
      if (step.error) return { mood: 'puzzled', reach, outcome: 'invalid', doing: 'reading an error' };
      return { mood: 'looking', reach, holds: { drawing: 'file' }, doing: 'reading' };
    case 'check':
      return step.title === 'Retry' ? { mood: 'shut', reach, outcome: 'invalid' } : { mood: 'shocked' };
    case 'change':
      return { mood: 'shut', worker: 'leaving' };
    case 'compaction':
      return { mood: 'shut' };
    case 'stop':
      if (step.content !== 'final_answer') return { mood: 'shocked', outcome: 'canceled', doing: 'stopped' };
      // A model is as pleased with a wrong answer as with a right one.
      return {
        mood: 'pleased',
        says: endingOf(step),
        outcome: right === undefined ? undefined : right ? 'completed' : 'invalid',
      };
    default:
      return {};
  }
}

export interface Staging {
  /** The default is the run's tools. */
  table?: Table | undefined;
  /** Who plays the model. */
  model?: string | undefined;
  /** Whether the answer is right, where that is known. */
  right?: boolean | undefined;
}

interface Props extends Staging {
  trace: Trace;
  index: number;
  /** The agent's bubble. */
  children: ReactNode;
}

/** The agent at one step of a run: it thinks, reaches for a tool, or reads what came back. */
export function RunScene(props: Props): ReactElement {
  const { trace, index, table = toolsOf(trace), model = ACTOR_NAMES.model, right, children } = props;
  const { doing, says, ...pose } = actingAt(trace, index, table, right);
  return (
    <div className="react-scene">
      <Scene
        className="react-stage"
        backdrop={<div className="react-wall" />}
        {...pose}
        {...table.pose?.(itemAt(trace, index), pose)}
        moment={index}
        places={table.places.length > 0 ? table.places : [<span key="bare" />]}
        aside={
          <>
            {says && (
              <span key={index} className="react-says" data-call={pose.mood !== 'pleased' || undefined}>
                <span className="truncated">{says}</span>
              </span>
            )}
            <span className="truncated">{doing ? `${model}, ${doing}` : model}</span>
          </>
        }
      >
        {children}
      </Scene>
    </div>
  );
}
