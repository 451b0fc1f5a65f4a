import { useState, type ReactElement } from 'react';
import { InputError } from '../../sim/input-error.ts';
import type { Page } from '../../store/page.ts';
import type { RunState } from '../../store/computation.ts';
import { Button } from '../controls/Button.tsx';
import { useReveal } from '../reveal.ts';
import { useFigure, useFigureState } from './context.ts';

/** The status is about to go, and would take the focus with it. */
function focusPast(button: Element): void {
  const controls = '.figure-status ~ * :is(button, input, select):enabled';
  button.closest('.figure-card')?.querySelector<HTMLElement>(controls)?.focus({ preventScroll: true });
}

/** The one place that shows a figure's jobs: running, with a way to stop them, stopped, or failed. */
export function Status(): ReactElement | null {
  const { figure, page } = useFigure();
  const runs = useFigureState((state) => state.runs);
  const [dismissed, setDismissed] = useState<RunState>();
  const jobs = Object.entries(runs).flatMap(([name, run]) => {
    const doing = run.doing ?? figure.results?.[name]?.job?.doing;
    return doing && run !== dismissed ? { name, run, doing } : [];
  });
  const inState = (status: RunState['status']): typeof jobs =>
    jobs.filter(({ run }) => run.status === status);
  const [[failed], running, stopped] = [inState('failed'), inState('running'), inState('stopped')];
  const refusal = useReveal<HTMLDivElement>(failed?.run);

  const shown = failed ?? running[0] ?? stopped[0];
  if (!shown) return null;
  const { run, doing } = shown;
  const each = (some: typeof jobs, act: Page['stop']) => () =>
    some.forEach(({ name }) => act(figure.id, name));
  const dismiss = (
    <Button
      look="text"
      onClick={(event) => {
        focusPast(event.currentTarget);
        setDismissed(run);
      }}
    >
      Dismiss
    </Button>
  );
  if (failed) {
    return (
      <div ref={refusal} className="figure-status note problem spread">
        <p role="alert">
          {run.error instanceof InputError ? run.error.message : `${doing} ran into a fault.`}
        </p>
        {dismiss}
      </div>
    );
  }
  const busy = run.status === 'running';
  return (
    <div className="figure-status needs-script" data-status={run.status} data-passing>
      <p className="cluster small">
        <span>{busy ? doing : 'Stopped before the end.'}</span>
        {busy && <progress value={run.progress} aria-label={doing} />}
        <Button look="text" onClick={busy ? each(running, page.stop) : each(stopped, page.start)}>
          {busy ? 'Stop' : 'Start again'}
        </Button>
        {!busy && dismiss}
      </p>
    </div>
  );
}
