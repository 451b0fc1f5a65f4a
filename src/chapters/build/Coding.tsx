import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { unplayed, type CodingFigure } from '../../catalog/build/coding.ts';
import { codeKey, passedKey, solvedKey } from '../../catalog/build/own-code.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import type { Language } from '../../interpreters/language.ts';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { boundsInWords } from '../../sim/challenges/check.ts';
import { CHALLENGES } from '../../sim/challenges/worlds/index.ts';
import { saveAnswers } from '../../store/progress.ts';
import { setAside } from '../../store/saved-challenges.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure, type ViewProps } from '../../ui/figure/context.ts';
import { useAdjustable } from '../../ui/figure/Controls.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { useReveal } from '../../ui/reveal.ts';
import './build.css';
import { checkInPage } from './python.ts';
import { Reference } from './Reference.tsx';
import type { OwnScene, WorldDrawing } from './replay/drawing.ts';
import { DrawnReplay } from './replay/DrawnReplay.tsx';
import { Verdict } from './replay/Verdict.tsx';
import { useCode } from './use-code.ts';
import { focusRun, Workbench } from './Workbench.tsx';

const Schedules = onDemand(async () => ({ default: (await import('./Schedules.tsx')).Schedules }));

interface Props extends Pick<ViewProps<CodingFigure>, 'values' | 'results'> {
  /** Each challenge's name by its id, in order. */
  names: Readonly<Record<string, string>>;
  drawing: WorldDrawing | OwnScene;
  isTicked: (id: string) => boolean;
  /** The figure's own settings for a challenge that has just been opened. */
  afresh?: Record<string, unknown>;
  /** What can happen in a run. Code stands between backticks. */
  against: string;
  /** Stands under the editor. `tryOut` lends the editor some code, and runs it. */
  help?: (language: Language, tryOut: (code: string) => void) => ReactNode;
}

/** An editor, and what the checker makes of its code. */
export function Coding({
  values,
  results,
  names,
  drawing,
  isTicked,
  afresh,
  against,
  help,
}: Props): ReactElement {
  const { set, embed } = useFigure();
  const { challenge: id, schedule, fresh } = values;
  const editing = useCode(values);
  const { language } = editing;
  const blank = useMemo(() => unplayed(id), [id]);
  const run = results.run ?? blank;
  const check = results.run ? results.checked : undefined;
  const passed = check?.verdict === 'pass';
  const ids = Object.keys(names);
  const next = useAdjustable() ? ids[ids.indexOf(id) + 1] : undefined;
  const answer = useReveal<HTMLDivElement>(check);

  // Running the solution, or someone else's link, solves nothing.
  const solution = passed && check.code === editing.saved ? check.code : undefined;
  useEffect(() => {
    if (!solution) return;
    saveAnswers({ [solvedKey(id)]: '1', [passedKey(id)]: solution });
    // A later edit may break it.
    setAside(codeKey(id, language), solution);
  }, [solution, id, language]);

  const open = (challenge: string): void =>
    set({ ...afresh, challenge, code: null, draft: null, submitted: null, step: 1 });
  function submit(code: string): void {
    Schedules.preload();
    set({ submitted: { challenge: id, code, language, check: checkInPage } });
  }
  function tryOut(code: string): void {
    editing.borrow(code);
    submit(code);
  }

  const heading = (
    <div role="alert">
      {check ? (
        <Verdict run={run}>
          {passed && <span>{` ${boundsInWords(CHALLENGES[id] as Challenge)}`}</span>}
          {check.code !== editing.code && <i> The code has changed since.</i>}{' '}
          {passed && next && (
            <Button
              look="text"
              className="onward next-challenge"
              onClick={(event) => {
                focusRun(event);
                open(next);
              }}
            >
              {`On to ${names[next]}`}
            </Button>
          )}
        </Verdict>
      ) : (
        <p className="run-verdict note">
          <b>Will it hold? </b>
          Press Run to try every order in which things could happen.
        </p>
      )}
    </div>
  );

  const onSlide = embed?.size === 'present';
  const tree = check && check.played.length > 1 && (
    <Schedules
      check={check}
      open={Math.min(schedule, check.played.length - 1)}
      onOpen={(index) => set({ schedule: index, step: LAST_STEP })}
    />
  );

  return (
    <div className="challenge columns">
      <Workbench
        {...{ id, run, editing, fresh }}
        options={ids.map((text) => ({ text, label: `${isTicked(text) ? '✓' : ''}${names[text]}` }))}
        onOpen={open}
        onRun={() => submit(editing.code)}
      />
      {/* A link never runs code, so it does not restore this part. */}
      <div ref={answer} className="challenge-answer awaited" data-passing>
        <DrawnReplay
          drawing={drawing}
          run={run}
          heading={heading}
          prompt={check ? undefined : 'Nothing happens until you press Run.'}
        >
          {onSlide && tree}
        </DrawnReplay>
      </div>
      {help && <div className="stack tight">{help(language, tryOut)}</div>}
      {tree && !onSlide && (
        <div className="challenge-tree awaited" data-passing>
          {tree}
        </div>
      )}
      <Reference {...{ id, language, against }} />
    </div>
  );
}
