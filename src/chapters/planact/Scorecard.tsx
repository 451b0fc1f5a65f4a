import type { ReactElement } from 'react';
import type { Opened } from '../../catalog/planact/planact.figure.ts';
import { range } from '../../sim/lists.ts';
import { FAILURE_LABELS, FAILURES, type Failure } from '../../sim/planact/failures.ts';
import { MEASURES, spelled } from '../../sim/planact/measures.ts';
import { POLICY_LABELS, type PolicyName } from '../../sim/planact/policies/index.ts';
import type { Tallies, Tally } from '../../sim/planact/sweep.ts';
import { counted } from '../../sim/words.ts';
import { Agent } from '../../ui/cast/Characters.tsx';
import { Chart, percent } from '../../ui/charts/Chart.tsx';
import { Glyph } from '../../ui/charts/Glyph.tsx';
import './planact.css';

interface Props {
  policy: PolicyName;
  /** Until there are any, the chart keeps its place, empty. */
  tallies: Tallies | undefined;
  current: Opened | null;
  /** Is given the step at which that run went wrong. */
  onOpen: (opened: Opened, step: number) => void;
}

const METHODS: Record<PolicyName, string> = {
  react: 'no plan',
  planact: 'keeps its plan',
  replan: 'plans again',
};

const MEANINGS: Record<Failure, string> = {
  lost_track: 'It redid work that was done.',
  stuck: 'It kept retrying one failed call.',
  overtaken: 'The files changed too often.',
  too_long: 'It ran out with no failed call.',
  no_plan: 'The model’s reply had no plan.',
};

const [DOTS_TOP, DOT_PITCH, DOT_ROWS] = [104, 14, 5];
const [FAILURES_TOP, FAILURE_PITCH] = [198, 46];

const kindsOf = (tally: Tally | undefined): Failure[] => FAILURES.filter((kind) => tally?.examples[kind]);

/** A hundred marks, filled column by column so that they also read as a bar. */
function Dots({ share }: { share: number }): ReactElement {
  return (
    <g className="planact-dots" data-tone="completed" aria-hidden="true">
      {range(100).map((at) => {
        const [x, y] = [percent(2.5 + 5 * Math.floor(at / DOT_ROWS)), DOTS_TOP + DOT_PITCH * (at % DOT_ROWS)];
        return at < Math.round(100 * share) ? (
          <circle key={at} cx={x} cy={y} r={5} />
        ) : (
          <Glyph key={at} tone="invalid" x={x} y={y} />
        );
      })}
    </g>
  );
}

/** How one agent did: its success rate, and a button for each way in which it failed. */
export function Scorecard({ policy, tallies, current, onOpen }: Props): ReactElement {
  const name = POLICY_LABELS[policy];
  const tally = tallies?.[policy];
  const { value = null, interval } = tally ? MEASURES.success.of(tally) : {};
  const rows = Math.max(2, ...Object.values(tallies ?? {}).map((each) => kindsOf(each).length));

  function failure(kind: Failure, row: number): ReactElement {
    const opened: Opened = `${policy}.${kind}`;
    const open = (): void => onOpen(opened, tally?.examples[kind]?.step ?? 1);
    const [runs, top] = [counted(tally?.failures[kind] ?? 0, 'run'), FAILURES_TOP + row * FAILURE_PITCH];
    return (
      <g
        key={kind}
        role="button"
        tabIndex={0}
        className="planact-failure"
        aria-label={`${FAILURE_LABELS[kind]}: ${runs} of ${name}. Watch one`}
        aria-pressed={current === opened}
        onClick={open}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          open();
        }}
      >
        <rect y={top} width="100%" height={FAILURE_PITCH - 5} rx={8} />
        <Glyph tone="invalid" x={14} y={top + 14} />
        <text x={26} y={top + 18}>{`${FAILURE_LABELS[kind]}: ${runs}`}</text>
        <text x={26} y={top + 33} className="chart-tick">
          {MEANINGS[kind]}
        </text>
      </g>
    );
  }

  return (
    <Chart label={name} height={FAILURES_TOP + rows * FAILURE_PITCH - 4}>
      <g transform="translate(24 88) scale(-0.58 0.58)">
        <Agent mood={value === null ? 'thinking' : value >= 0.75 ? 'pleased' : 'puzzled'} />
      </g>
      <text x={60} y={18} className="chart-title">
        <tspan data-tone={`policy-${policy}`}>{name}</tspan>
        <tspan className="chart-tick" fontWeight={400}>{` ${METHODS[policy]}`}</tspan>
      </text>
      {tally && value !== null && (
        <>
          <text x={60} y={56}>
            <tspan className="planact-rate">{spelled(value, 'share')}</tspan>
            {' succeed'}
          </text>
          <text x={60} y={78} className="chart-tick">
            {`95% interval: ${interval?.map((end) => Math.round(100 * end)).join(' to ')}%`}
          </text>
          <Dots share={value} />
          <text y={FAILURES_TOP - 12} className="chart-tick">
            {`A run takes ${spelled(MEASURES.steps.of(tally).value, 'mean')} cycles on average.`}
          </text>
          {kindsOf(tally).map(failure)}
        </>
      )}
    </Chart>
  );
}
