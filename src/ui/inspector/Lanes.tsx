import { memo, type ComponentProps, type ReactElement } from 'react';
import { GLYPHS } from '../outcomes.tsx';
import { ACTOR_NAMES, StepList, type Names, type StepLine } from './StepList.tsx';
import type { Position } from './use-player.ts';

interface Props extends Position {
  names?: Names | undefined;
  /** On a phone, up to nine steps stand in three rows of three. */
  compact?: boolean;
}

const Card = memo(function Card({ step, at, by }: ComponentProps<typeof StepLine>): ReactElement {
  const { title, detail, outcome, harm, stale } = step;
  return (
    <>
      <b className="truncated">
        <span className="lane-number">{at + 1}</span>{' '}
        <span className="lane-title">
          {outcome && <span className="lane-glyph">{GLYPHS[harm ? 'invalid' : outcome]} </span>}
          {outcome && harm ? 'harm' : (outcome ?? title)}
        </span>
        {outcome && <span className="lane-title-ahead">{title}</span>}
      </b>{' '}
      <span className="lane-lines">
        <span className="lane-detail clamped">{detail}</span>{' '}
        <span className="lane-actor truncated">{by}</span>
      </span>
      {stale && <span className="visually-hidden lane-detail">, memory is stale</span>}
    </>
  );
});

/** A short trace on two lanes, the world's and the agent's, over the window in which they differ. A list on a phone. */
export function Lanes({ trace, index, goTo, names, compact }: Props): ReactElement {
  const firstStale = trace.findIndex(({ stale }) => stale);
  return (
    <div className="lanes" data-compact={compact || undefined}>
      <div className="lane-names" aria-hidden="true">
        <b>World</b>
        <b>Agent</b>
      </div>
      <StepList
        {...{ trace, index, goTo }}
        look="lane-steps"
        noteAt={(_, at) =>
          at === firstStale && (
            <b className="lane-window" aria-hidden="true">
              memory is stale
            </b>
          )
        }
      >
        {(step, at) => <Card step={step} at={at} by={names?.[step.actor] ?? ACTOR_NAMES[step.actor]} />}
      </StepList>
    </div>
  );
}
