import type { ReactElement } from 'react';
import figure from '../../catalog/planact/plan-parser.figure.ts';
import { REPLIES } from '../../catalog/planact/replies.ts';
import type { JudgedList, ParsedPlan } from '../../sim/planact/parse-plan.ts';
import { counted } from '../../sim/words.ts';
import { Mind } from '../../ui/cast/Bubble.tsx';
import { Choice } from '../../ui/controls/Choice.tsx';
import { defineView, useFigure } from '../../ui/figure/context.ts';
import { Control, Controls, useAdjustable } from '../../ui/figure/Controls.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import './planact.css';

const EXAMPLES = Object.keys(REPLIES).map((name) => ({ text: name, label: name }));
/** The rows hold the whole plan. */
const MOST_SHOWN = 100;

function Verdict({ steps, lists, doubt, picked }: ParsedPlan & { picked: boolean }): ReactElement {
  const items = counted(steps.length, 'item');
  if (doubt)
    return lists.length > 0 ? (
      <>
        <OutcomeWord outcome="abstained">No plan yet.</OutcomeWord> {doubt} Pick below.
      </>
    ) : (
      <>
        <OutcomeWord outcome="invalid">No usable plan.</OutcomeWord> {doubt}
      </>
    );
  if (picked) return <b>{`Your pick, with ${items}.`}</b>;
  return (
    <>
      <OutcomeWord outcome="completed">{`A plan with ${items}.`}</OutcomeWord> It is the only{' '}
      {lists.length > 1 ? 'numbered list' : 'list'}.
    </>
  );
}

interface FoundProps extends JudgedList {
  number: number;
  onToggle: (() => void) | undefined;
}

function Found({ leadIn, items, taken, number, onToggle }: FoundProps): ReactElement {
  return (
    <label className="planact-found" data-taken={taken || undefined}>
      <input type="checkbox" checked={taken} disabled={!onToggle} onChange={onToggle} />
      <span className="clamped">
        <b>{`List ${number}.`}</b> {`${leadIn} ${items.slice(0, MOST_SHOWN).join(' · ')}`}
      </span>
    </label>
  );
}

export default defineView(figure, function PlanParser({ values: { text, pick }, results: { plan }, set }) {
  const { steps, lists, ignored, doubt } = plan;
  const hidden = useFigure().embed?.controls === 'hide';
  const adjustable = useAdjustable();
  const toggle = (changed: number) => () =>
    set({ pick: lists.flatMap(({ taken }, at) => (taken === (at === changed) ? [] : at + 1)) });
  const example = Object.entries(REPLIES).find(([, reply]) => reply === text)?.[0];
  return (
    <div className="columns">
      <Controls>
        <Choice
          label="Examples"
          options={example ? EXAMPLES : [{ text: '', label: 'Your own' }, ...EXAMPLES]}
          value={example ?? ''}
          onChange={(name) => name && set({ text: REPLIES[name as keyof typeof REPLIES], pick: [] })}
        />
        <Control name="text" also={{ pick: [] }} />
      </Controls>
      {hidden && <pre className="planact-reply">{text}</pre>}
      <div className="planact-parsed">
        <p role="status">
          <Verdict {...plan} picked={pick.length > 0} />
        </p>
        <div className="stack tight scroller" role="region" aria-label="What the parser found" tabIndex={0}>
          {lists.length > 1 && (
            <>
              <p className="label">{`${counted(lists.length, 'list')} found`}</p>
              {lists.slice(0, MOST_SHOWN).map((list, at) => (
                <Found key={at} {...list} number={at + 1} onToggle={adjustable ? toggle(at) : undefined} />
              ))}
            </>
          )}
          <Mind title="The plan" mood={!doubt ? 'pleased' : lists.length > 0 ? 'puzzled' : 'shocked'}>
            <ol>
              {steps.slice(0, MOST_SHOWN).map((step, at) => (
                <li key={at}>
                  <b>{at + 1}</b> <span>{step}</span>
                </li>
              ))}
            </ol>
            {doubt && <p className="muted">Empty. With nobody to ask, the run ends here, as a failure.</p>}
            {steps.length > MOST_SHOWN && <p className="muted">The rest are under Rows.</p>}
          </Mind>
          {ignored.length > 0 && (
            <>
              <p className="label">{`${counted(ignored.length, 'line')} in no list`}</p>
              <p className="planact-ignored">{ignored.slice(0, MOST_SHOWN).join('\n')}</p>
            </>
          )}
        </div>
      </div>
    </div>
  );
});
