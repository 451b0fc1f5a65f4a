import type { ReactElement } from 'react';
import type { WorkflowState } from '../../sim/react/types.ts';
import type { Step } from '../../sim/trace.ts';
import { Inspector, type InspectorProps } from '../../ui/inspector/Inspector.tsx';
import { ACTOR_NAMES, StepLine, StepList, type Names } from '../../ui/inspector/StepList.tsx';
import type { Position } from '../../ui/inspector/use-player.ts';
import { Mark } from './Mark.tsx';
import './react.css';
import { endingOf, RunScene, type Staging } from './RunScene.tsx';

export type RunStep = Step<WorkflowState>;

const LONGEST = 110;

const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export function sentenceOf(step: Step, index: number): string {
  const { kind, actor, title, content, detail = content, error } = step;
  const text = cut(detail);
  if (kind === 'thought') return `The model thinks: “${text}”`;
  if (kind === 'action') return `The model writes an action: ${text}`;
  if (kind === 'observation') return `The ${actor} ${error ? 'reports an error' : 'answers'}: “${text}”`;
  if (kind === 'stop') {
    return content === 'final_answer'
      ? `The run is over. The model’s answer: “${cut(endingOf(step))}”`
      : `The application stops the run (${content}). ${cut(endingOf(step))}`;
  }
  if (kind === 'change') return text;
  if (index === 0) return 'The application sends the model a prompt: the question, and a list of its tools.';
  return `${title}. ${text}`;
}

/** A run's steps as a row of marks, so that its rhythm shows. In print, and with scripts off, they are lines. */
export function Beads({
  names,
  ...position
}: Position<WorkflowState> & { names?: Names | undefined }): ReactElement {
  return (
    <StepList {...position} look="step-lines react-beads" cycle="Cycle">
      {(step, at) => (
        <>
          <Mark kind={step.kind} error={step.error} />
          <StepLine
            step={{ ...step, detail: cut(step.detail ?? step.content) }}
            at={at}
            // The scene says that the usual model is scripted.
            by={names?.[step.actor] ?? (step.actor === 'model' ? 'model' : ACTOR_NAMES[step.actor])}
          />
        </>
      )}
    </StepList>
  );
}

type Props = InspectorProps<WorkflowState> & Omit<Staging, 'model'> & { names?: Names };

/** A workflow's run in the inspector. `picture` stands beside the scene, and is usually the agent's bubble. */
export function RunInspector({ picture, names, table, right, ...inspector }: Props): ReactElement {
  return (
    <Inspector
      sentence={sentenceOf}
      timeline={(player) => <Beads {...player} names={names} />}
      {...inspector}
      picture={(player) => (
        <RunScene trace={player.trace} index={player.index} table={table} model={names?.model} right={right}>
          {picture?.(player)}
        </RunScene>
      )}
    />
  );
}
