import { useEffect, useMemo } from 'react';
import figure, { CHALLENGE_NAMES, unplayed, type Checker } from '../../catalog/build/challenge.figure.ts';
import { notLoaded } from '../../catalog/not-loaded.ts';
import { LAST_STEP } from '../../catalog/setting.ts';
import type { Challenge as Rules } from '../../sim/challenges/challenge.ts';
import { boundsInWords } from '../../sim/challenges/check.ts';
import { PRACTICE_IDS, CHALLENGES } from '../../sim/challenges/worlds/index.ts';
import { saveAnswers } from '../../store/progress.ts';
import { solvedKey } from '../../store/saved-challenges.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { useAdjustable } from '../../ui/figure/Controls.tsx';
import { useReveal } from '../../ui/reveal.ts';
import './build.css';
import { Help } from './Help.tsx';
import { Replay } from './replay/Replay.tsx';
import { Verdict } from './replay/Verdict.tsx';
import { Schedules } from './Schedules.tsx';
import { useCode } from './use-code.ts';
import { focusRun, opening, Workbench } from './Workbench.tsx';

/** The interpreter loads with the first Run. */
const checker: Checker = (submission, watch) =>
  import('./interpreter/launch.ts').then(({ checkApart }) => checkApart(submission, watch), notLoaded);

export default defineView(figure, function Challenge({ values, results, set }) {
  const { challenge: id, hints, solution, schedule } = values;
  const editing = useCode(id, values.code);
  const blank = useMemo(() => unplayed(id), [id]);
  const run = results.run ?? blank;
  const check = results.run ? results.checked : undefined;
  const passed = check?.verdict === 'pass';
  const next = useAdjustable() ? PRACTICE_IDS[PRACTICE_IDS.indexOf(id) + 1] : undefined;
  const answer = useReveal<HTMLDivElement>(check);

  // Running the solution, or someone else's link, solves nothing.
  const solved = passed && check.code === editing.saved;
  useEffect(() => {
    if (solved) saveAnswers({ [solvedKey(id)]: '1' });
  }, [solved, id]);

  const submit = (code: string): void => set({ code, submitted: { challenge: id, code, checker } });

  const heading = (
    <div role="alert">
      {check ? (
        <Verdict run={run}>
          {passed && <span>{` ${boundsInWords(CHALLENGES[id] as Rules)}`}</span>}
          {check.code !== editing.code && <i> The code has changed since.</i>}{' '}
          {passed && next && (
            <Button
              look="text"
              className="onward next-challenge"
              onClick={(event) => {
                focusRun(event);
                set(opening(next));
              }}
            >
              {`On to ${CHALLENGE_NAMES[next]}`}
            </Button>
          )}
        </Verdict>
      ) : (
        <p className="run-verdict note">
          <b>Will it hold? </b>
          Press Run to try every move that the other worker could make.
        </p>
      )}
    </div>
  );

  return (
    <div className="challenge columns">
      <Workbench {...editing} id={id} run={run} onRun={() => submit(editing.code)} />
      {/* A link never runs code, so it does not restore this part. */}
      <div ref={answer} className="challenge-answer awaited" data-passing>
        <Replay
          run={run}
          heading={heading}
          prompt={check ? undefined : 'The other worker is waiting for you to press Run.'}
        >
          {check && check.played.length > 1 && (
            <Schedules
              check={check}
              open={Math.min(schedule, check.played.length - 1)}
              onOpen={(index) => set({ schedule: index, step: LAST_STEP })}
            />
          )}
        </Replay>
      </div>
      <Help {...{ id, hints, solution }} onTry={submit} />
    </div>
  );
});
