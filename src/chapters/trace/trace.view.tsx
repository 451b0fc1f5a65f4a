import { useEffect, useEffectEvent, useRef } from 'react';
import { firstView } from '../../catalog/trace/opening.ts';
import type { Source } from '../../catalog/trace/read-source.ts';
import { SAMPLE_NAMES, sampleReport, type Sample } from '../../catalog/trace/samples.ts';
import figure, { NO_CORRECTIONS } from '../../catalog/trace/trace.figure.ts';
import type { Corrections } from '../../logs/analyse/roles.ts';
import { summarise } from '../../logs/analyse/describe.ts';
import { FORMAT_NAMES } from '../../logs/read/recorder.ts';
import type { ListedRun } from '../../logs/survey/survey.ts';
import { capitalised } from '../../sim/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Choice } from '../../ui/controls/Choice.tsx';
import { FileButton, FileDrop } from '../../ui/controls/FileDrop.tsx';
import { defineView, useFigure } from '../../ui/figure/context.ts';
import { Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { reveal, useReveal } from '../../ui/reveal.ts';
import { LogInspector } from './LogInspector.tsx';
import './trace.css';

const PasteBox = onDemand(() => import('./PasteBox.tsx'));
const Runs = onDemand(() => import('./Runs.tsx'));

const SAMPLES = Object.entries(SAMPLE_NAMES).map(([text, label]) => ({ text, label }));
const OWN = { text: 'own', label: 'Yours' };

export default defineView(figure, function TraceView({ values, results, set }) {
  const { opened, survey, checked, shown } = results;
  const { page } = useFigure();
  const adjustable = useAdjustable();
  // A log can be pasted from anywhere on the page.
  const top = useReveal<HTMLDivElement>(opened);
  const onShow = useRef<HTMLDivElement>(null);

  function read(source: Source): void {
    const reading = page.stateOf(figure.id).runs.opened?.status === 'running';
    set(({ log, own, left }) => ({
      log: {
        sources: [...((reading && log?.sources) || []), source],
        open: opened?.pile,
        roles: own ? undefined : ((left.tools as Corrections | undefined) ?? NO_CORRECTIONS),
      },
    }));
  }

  function close(): void {
    show(values.sample);
    set({ log: null, pick: null, left: {} });
  }

  function show(text: string): void {
    for (const name of ['opened', 'picked']) page.stop(figure.id, name);
    if (text === OWN.text) return set({ own: true, ...values.left });
    const sample = text as Sample;
    set(({ own: leaving, run, step, zoom, search, tool, unfold, tools }) => ({
      ...(leaving && { left: { run, step, zoom, search, tool, unfold, tools } }),
      ...firstView(sampleReport(sample)),
      own: false,
      sample,
      tools: NO_CORRECTIONS,
    }));
  }

  function pick(listed: ListedRun): void {
    if (survey) set({ pick: listed });
    else if (checked) set(firstView(checked.report, listed.run));
    reveal(onShow.current);
  }

  // A paste that no text box takes is meant for the figure.
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const pasted = clipboardData?.files[0] ? [...clipboardData.files] : clipboardData?.getData('text');
    if (adjustable && pasted && !(target as Element).matches?.('textarea, [type="search"], [type="text"]'))
      read(pasted);
  });
  useEffect(() => {
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);

  // The logs and their roles are held only in this tab.
  const holdsLogs = Boolean(opened);
  useEffect(() => {
    if (!holdsLogs) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [holdsLogs]);

  const { unread = [] } = checked?.report.coverage ?? {};
  const { failures = [] } = checked?.report ?? {};
  const notes = checked?.report.notes.filter((note) => ![...unread, ...failures].includes(note)) ?? [];
  const several = survey ?? (checked && checked.report.runs.length > 1);
  const content = (
    <div className="stack" ref={top}>
      <Controls className="log-sources">
        <Choice
          label="Log"
          options={opened ? [...SAMPLES, OWN] : SAMPLES}
          value={values.own ? OWN.text : values.sample}
          onChange={show}
        />
        <div className="cluster small needs-script">
          <FileButton takes="files" onFile={(_, all) => read(all)}>
            Open your log…
          </FileButton>
          <FileButton takes="folder" className="text-button" onFile={(_, all) => read(all)}>
            Open a folder…
          </FileButton>
          <Button look="text" aria-expanded={values.paste} onClick={() => set({ paste: !values.paste })}>
            Paste
          </Button>
          {opened && (
            <Button look="text" onClick={close}>
              Close your logs
            </Button>
          )}
        </div>
        {values.paste && <PasteBox onText={read} />}
      </Controls>
      {several && <Runs folder={survey} checked={checked} run={values.run} onPick={pick} />}
      <div className="stack tight" ref={onShow}>
        {checked && shown && (
          <>
            <p className="log-summary muted">
              <b>{capitalised(checked.name)}</b>
              {several && ` · ${shown.name}`}
              {` · ${FORMAT_NAMES[checked.report.format]} · ${summarise(shown.steps, shown.analysis)}`}
            </p>
            {failures.length > 0 && (
              <p className="note problem" role="note">
                {failures.join(' ')}
              </p>
            )}
            {unread.length > 0 && (
              <p className="note problem" role="note">
                <b>Not fully checked.</b> {unread.join(' ')}
              </p>
            )}
            {notes.length > 0 && (
              <p className="note" role="note">
                {notes.join(' ')}
              </p>
            )}
            <LogInspector run={shown} {...{ checked, results, values, set }} />
          </>
        )}
      </div>
      {values.own && (
        <p className="muted small" data-unsaved>
          Your logs are held only in this tab, so a link or an embed gives the sample. Whatever you drop or
          paste next is added to them.
        </p>
      )}
    </div>
  );
  return adjustable ? (
    <FileDrop onFile={(_, all) => read(all)} hint="Drop logs or a folder">
      {content}
    </FileDrop>
  ) : (
    content
  );
});
