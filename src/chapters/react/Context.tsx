import type { ReactElement } from 'react';
import { range } from '../../sim/lists.ts';
import { compact } from '../../sim/react/compact.ts';
import { entryText, estimateTokens, NUDGE, type Entry } from '../../sim/react/prompt.ts';
import { DEFAULT_SETTINGS, type WorkflowSettings } from '../../sim/react/settings.ts';
import type { WorkflowState } from '../../sim/react/types.ts';
import type { Trace } from '../../sim/trace.ts';
import { inDigits } from '../../sim/words.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { percent } from '../../ui/charts/Chart.tsx';
import { Key, Legend } from '../../ui/charts/Legend.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure, useStep } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { Heading } from '../../ui/layout/Panel.tsx';
import { TextBox } from '../../ui/layout/Scroller.tsx';
import { Mark } from './Mark.tsx';
import type { RunStep } from './RunInspector.tsx';

const BLOCKS = {
  prompt: 'opening prompt',
  action: 'the model’s words',
  observation: 'observations',
  summary: 'summary',
};

interface Filling {
  state: WorkflowState;
  settings: WorkflowSettings;
}

export function Fullness({ state: { contextTokens }, settings: { context_window } }: Filling): ReactElement {
  const over = contextTokens > context_window;
  return (
    <span className={over ? 'outcome' : undefined} data-tone={over ? 'invalid' : undefined}>
      {`${over ? '✕ ' : ''}${inDigits(contextTokens)} of ${inDigits(context_window)} tokens`}
    </span>
  );
}

/** Room beyond the window, for what no longer fits to stick out into. */
const BEYOND = 1.15;

/** The window to scale, with a block for the opening prompt and for each entry. Named entries are drawn as pages. */
export function WindowBar(props: Filling & { nameOf?: (entry: Entry) => string | undefined }): ReactElement {
  const { state, settings, nameOf } = props;
  const { context_window: size, auto_compact, compact_threshold_ratio } = settings;
  const entries = state.scratchpad.map((entry) => ({
    key: `${entry.iteration} ${entry.text}`,
    kind: entry.kind,
    name: nameOf?.(entry),
    tokens: estimateTokens(entryText(entry, settings)),
  }));
  const opening = Math.max(0, state.contextTokens - entries.reduce((sum, { tokens }) => sum + tokens, 0));
  const span = Math.max(nameOf ? size * BEYOND : size, state.contextTokens);
  const x = (tokens: number): string => percent((100 * tokens) / span);
  const threshold = x(size * compact_threshold_ratio);
  let used = 0;
  return (
    <div className="react-meter">
      <svg aria-hidden="true">
        {[{ key: '', kind: 'prompt', name: undefined, tokens: opening }, ...entries].map(
          ({ key, kind, name, tokens }, at) => (
            <svg key={`${at} ${key}`} x={x((used += tokens) - tokens)} y="9%" width={x(tokens)} height="82%">
              <g data-block={kind} data-over={used > size || undefined}>
                <rect width="100%" height="100%" rx={name ? 4 : 1} />
                {name && (
                  <>
                    <text x="50%" y={18}>
                      {name}
                    </text>
                    {range(4).map((line) => (
                      <line
                        key={line}
                        x1="14%"
                        x2="86%"
                        y1={`${46 + 13 * line}%`}
                        y2={`${46 + 13 * line}%`}
                      />
                    ))}
                  </>
                )}
              </g>
            </svg>
          ),
        )}
        <rect className="react-window" width={x(size)} height="100%" rx={5} />
        {auto_compact && <line className="react-threshold" x1={threshold} x2={threshold} y2="100%" />}
      </svg>
      <Legend>
        {Object.entries(BLOCKS).map(([kind, name]) => (
          <Key key={kind} name={nameOf && kind === 'observation' ? 'reports' : name}>
            <g data-block={kind}>
              <rect x={-6} y={-6} width={12} height={12} />
            </g>
          </Key>
        ))}
        {auto_compact && (
          <Key name="compaction starts">
            <line className="react-threshold" y1={-6} y2={6} />
          </Key>
        )}
      </Legend>
    </div>
  );
}

export function ContextMeter({
  trace,
  settings,
}: {
  trace: Trace<WorkflowState>;
  settings: WorkflowSettings;
}): ReactElement {
  const { state } = useStep(trace).step;
  return (
    <div className="react-gauge">
      <Heading title="Context window">
        <Fullness state={state} settings={settings} />
      </Heading>
      <WindowBar state={state} settings={settings} />
    </div>
  );
}

function Line({
  entry,
  settings,
  fresh,
  stale,
}: {
  entry: Entry;
  settings: WorkflowSettings;
  fresh: boolean;
  stale: boolean;
}): ReactElement {
  const { kind, text } = entry;
  return (
    <p
      className="react-line"
      data-kind={kind}
      data-fresh={fresh || undefined}
      data-stale={stale || undefined}
    >
      <Mark kind={kind} error={kind === 'observation' && text.startsWith('Error: ')} />
      <span className={kind === 'observation' ? 'clamped' : undefined}>
        <b>{entryText({ ...entry, text: '' }, settings)}</b>
        {text}
        {stale && <em> stale</em>}
      </span>
    </p>
  );
}

interface ScratchpadProps {
  step: RunStep;
  settings?: WorkflowSettings;
  label: string;
  title?: string;
  /** Stands for the opening prompt. */
  question?: string;
  /** The opening prompt, word for word. */
  opening?: string | undefined;
  /** The text of an observation that is no longer true. */
  stale?: string | undefined;
}

/** The agent's bubble, with the history that its next prompt will carry. A compaction strikes out what it loses. */
export function Scratchpad(props: ScratchpadProps): ReactElement {
  const {
    step,
    settings = DEFAULT_SETTINGS,
    label,
    title = 'Agent’s context',
    question,
    opening,
    stale,
  } = props;
  const { scratchpad, cuts } = step.state;
  const shown = settings.expose_reasoning ? 'all that the model can see' : 'with its thoughts hidden';
  const cutting = step.kind === 'compaction';
  return (
    <Bubble title={title} className="react-context" aside={cutting ? 'struck out: what is lost' : shown}>
      <TextBox label={label} fromTop={cutting || (scratchpad.length === 0 && !opening)} version={step}>
        {opening && <p className="react-opening">{opening}</p>}
        {question && (
          <p className="react-line" data-kind="message">
            <Mark kind="message" />
            <span>
              <b>Question:</b> {question}
            </span>
          </p>
        )}
        {cutting
          ? cuts.map(({ entry: { kind, text }, kept }, at) => (
              <p key={at} className="react-line">
                <Mark kind={kind} />
                <span className="clamped">
                  {text.slice(0, kept)}
                  <del>{text.slice(kept)}</del>
                </span>
              </p>
            ))
          : scratchpad.map((entry, at) => (
              <Line
                key={at}
                entry={entry}
                settings={settings}
                stale={entry.text === stale}
                fresh={at === scratchpad.length - 1 && entry.kind === step.kind}
              />
            ))}
        {step.content === NUDGE && <p className="react-opening">{NUDGE}</p>}
        {scratchpad.length === 0 && !question && !opening && (
          <p className="muted">Only the prompt, so far.</p>
        )}
      </TextBox>
    </Bubble>
  );
}

/** Compacts as soon as the current iteration is over, and goes to that step. */
export function CompactButtons({
  trace,
  compactAt,
}: {
  trace: Trace<WorkflowState>;
  compactAt: readonly number[];
}): ReactElement {
  const { set } = useFigure();
  const { step } = useStep(trace);
  // A run that overflowed, or just stopped, can still be compacted before its last iteration.
  const iteration = Math.min((step.cycle ?? 0) + 1, trace.at(-1)?.cycle ?? 0);
  const at = trace.findIndex(({ cycle }) => cycle === iteration);
  const before = trace[at - 1]?.state.scratchpad ?? [];
  const losesNothing = compact(before).cuts.every(({ entry, kept }) => kept === entry.text.length);
  return (
    <Controls>
      <div className="cluster needs-script">
        <Button
          disabled={losesNothing || trace[at]?.kind === 'compaction'}
          onClick={() => set({ compact_at: [...compactAt, iteration], step: at + 1 })}
        >
          Compact now
        </Button>
        <Button disabled={compactAt.length === 0} onClick={() => set({ compact_at: [] })}>
          Undo my compactions
        </Button>
      </div>
    </Controls>
  );
}
