import { memo, type KeyboardEvent, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { itemAt } from '../../sim/lists.ts';
import type { Actor, Step } from '../../sim/trace.ts';
import { List } from '../layout/List.tsx';
import { toneOf } from '../outcomes.tsx';
import type { Position } from './use-player.ts';

/** The particular names of the actors, such as “the network” for the other worker. */
export type Names = Partial<Record<Actor, string>>;

export const ACTOR_NAMES: Record<Actor, string> = {
  model: 'scripted model',
  application: 'application',
  tool: 'tool',
  worker: 'another worker',
  person: 'you',
};

/** One step as a line: its number, what it is, who produced it, and its text. */
export const StepLine = memo(function StepLine({
  step,
  at,
  by,
}: {
  step: Step;
  at: number;
  by: string;
}): ReactElement {
  return (
    <>
      <span className="fine muted">{at + 1}</span> <b>{step.title}</b>{' '}
      <span className="step-actor fine muted">{by}</span>{' '}
      <span className="step-text clamped">
        {step.error && <b className="step-error">✕ Error: </b>}
        {step.detail ?? step.content}
      </span>
    </>
  );
});

interface Props<State> extends Position<State> {
  label?: string;
  /** The class that lays the steps out. The default is lines in a box of `--list-height`. */
  look?: string;
  names?: Names | undefined;
  /** The run is over, so the steps ahead have nothing to give away. */
  revealed?: boolean;
  /** Lists these steps alone, in order. */
  only?: readonly number[] | undefined;
  rowHeight?: number;
  /** What to call a cycle, such as “Iteration”, in the heading over its first step. */
  cycle?: string;
  /** Something to stand under a step. A button in it with `data-step` goes to that step. */
  noteAt?: (step: Step<State>, at: number) => ReactNode;
  /** What a step's button holds. The default is its `StepLine`. */
  children?: (step: Step<State>, at: number) => ReactNode;
}

/** The one list of a trace's steps. It is one tab stop, follows the current step, and moves with up and down. */
export function StepList<State>(props: Props<State>): ReactElement {
  const {
    trace,
    index,
    goTo,
    label = 'Steps',
    look = 'step-lines',
    names,
    revealed,
    only,
    cycle,
    noteAt,
    children,
  } = props;
  const count = only?.length ?? trace.length;
  const stepIn = (row: number): number => only?.[row] ?? row;
  const row = only ? only.findLastIndex((at) => at < index) + 1 : index;
  const listed = row >= 0 && row < count && stepIn(row) === index;

  function onKeyDown(event: KeyboardEvent): void {
    const wanted = { ArrowUp: row - 1, ArrowDown: listed ? row + 1 : row }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    if (wanted >= 0 && wanted < count) goTo(stepIn(wanted));
  }

  function onClick({ target }: MouseEvent): void {
    const clicked = (target as Element).closest<HTMLElement>('[data-step]');
    if (clicked) goTo(Number(clicked.dataset.step));
  }

  return (
    <List
      className={look}
      label={label}
      count={count}
      current={listed ? row : -1}
      rowHeight={props.rowHeight}
      follow={[index, only ?? trace]}
      tabIndex={listed || index < 0 ? undefined : 0}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      {(place, item) => {
        const at = stepIn(place);
        const step = itemAt(trace, at);
        return (
          <li
            key={at}
            {...item}
            data-kind={step.kind}
            data-actor={step.actor}
            data-tone={toneOf(step)}
            data-stale={step.stale || undefined}
            data-ahead={(at > index && !revealed) || undefined}
          >
            {cycle && step.cycle && step.cycle !== trace[at - 1]?.cycle ? (
              <p className="label">{`${cycle} ${step.cycle}`}</p>
            ) : null}
            <button
              type="button"
              className="step"
              data-step={at}
              aria-current={at === index ? 'step' : undefined}
              tabIndex={at === index ? 0 : -1}
            >
              {children?.(step, at) ?? (
                <StepLine step={step} at={at} by={names?.[step.actor] ?? ACTOR_NAMES[step.actor]} />
              )}
            </button>
            {noteAt?.(step, at)}
          </li>
        );
      }}
    </List>
  );
}
