import type { ReactElement } from 'react';
import { CURE_NAMES } from '../../../catalog/stale/live-edit.figure.ts';
import { CURES, LENGTH, type Cure, type Try } from '../../../sim/live-edit/try.ts';
import { fateOf, windowOf, type Span } from '../../../sim/live-edit/window.ts';
import { percent } from '../../../ui/charts/Chart.tsx';
import { Glyph } from '../../../ui/charts/Glyph.tsx';
import { OutcomeWord } from '../../../ui/outcomes.tsx';

const WINDOWS = new Map(CURES.map((cure) => [cure, windowOf(cure)]));
const { from: READS = 0, to: SAVES = 0 } = WINDOWS.get('none') ?? {};
const SHORT_NAMES: Record<Cure, string> = { none: 'No cure', look: 'Look again', check: 'Check' };
const MIDDLE = 13;

const x = (time: number): string => percent((100 * time) / LENGTH);
const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;

interface Props {
  /** The cures that the reader has met. */
  met: readonly Cure[];
  tries: readonly Try[];
  /** The try that is being played. */
  playing?: Try | undefined;
  onOpen?: (attempt: Try) => void;
}

function Mark({ attempt, onOpen }: { attempt: Try } & Pick<Props, 'onOpen'>): ReactElement {
  const [tone, fate] =
    fateOf(attempt) === 'lost' ? (['invalid', 'lost'] as const) : (['completed', 'kept'] as const);
  const name = `“${attempt.line}”, added at ${seconds(attempt.at ?? 0)}: ${fate}`;
  return (
    <svg
      x={x(attempt.at ?? 0)}
      y={MIDDLE}
      data-tone={tone}
      aria-label={name}
      role={onOpen ? 'button' : 'img'}
      tabIndex={onOpen && 0}
      onClick={() => onOpen?.(attempt)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onOpen?.(attempt);
      }}
    >
      <title>{name}</title>
      <circle className="mark" r={12} />
      <Glyph tone={tone} x={0} y={0} />
    </svg>
  );
}

function Track({ span }: { span?: Span | undefined }): ReactElement {
  return (
    <>
      <line x2="100%" y1={MIDDLE} y2={MIDDLE} />
      {span && (
        <rect className="strip-window" x={x(span.from)} width={x(span.to - span.from)} y={3} height={20} />
      )}
      {[READS, span?.from ?? READS, SAVES].map((time, at) => (
        <line key={at} className="strip-tick" x1={x(time)} x2={x(time)} y1={2} y2={24} />
      ))}
    </>
  );
}

function Row({ cure, tries, playing, onOpen }: { cure: Cure } & Omit<Props, 'met'>): ReactElement {
  const span = WINDOWS.get(cure);
  return (
    <li>
      <p>
        <b>{SHORT_NAMES[cure]}</b>{' '}
        <span className="muted">{span ? `${seconds(span.to - span.from)} window` : 'no window'}</span>
      </p>
      <div className="strip-track">
        <svg role="group" aria-label={`Tries: ${CURE_NAMES[cure]}`}>
          <Track span={span} />
          {tries.map((attempt, at) => (
            <Mark key={at} attempt={attempt} {...(onOpen && { onOpen })} />
          ))}
          {playing && playing.at !== null && (
            <circle className="strip-pending" cx={x(playing.at)} cy={MIDDLE} r={8} />
          )}
        </svg>
        {playing && <i className="strip-now" />}
      </div>
    </li>
  );
}

/** One try's time, to scale: for each cure, the window in which a line is lost, and when the reader added theirs. */
export function Strip({ met, tries, playing, onOpen }: Props): ReactElement {
  return (
    <ol className="strip" aria-label="When an added line is lost">
      <li className="strip-axis" aria-hidden="true">
        <p>
          {tries.length > 0 && (
            <>
              <OutcomeWord outcome="invalid">lost</OutcomeWord>{' '}
              <OutcomeWord outcome="completed">kept</OutcomeWord>
            </>
          )}
        </p>
        <svg className="strip-track">
          <text x={x(READS)} y={12}>
            reads
          </text>
          <text x={x((READS + SAVES) / 2)} y={12}>
            thinks
          </text>
          <text x={x(SAVES)} y={12}>
            saves
          </text>
        </svg>
      </li>
      {CURES.map((cure, at) =>
        met.includes(cure) ? (
          <Row
            key={cure}
            cure={cure}
            tries={tries.filter((each) => each.cure === cure)}
            playing={playing?.cure === cure ? playing : undefined}
            {...(onOpen && { onOpen })}
          />
        ) : (
          <li key={cure} className="strip-unmet" aria-hidden="true">
            <p>{at === 0 ? 'The robot' : tries.length > 0 && `Cure ${at}`}</p>
            <div className="strip-track">
              <svg>
                <Track />
              </svg>
            </div>
          </li>
        ),
      )}
    </ol>
  );
}
