import type { ReactElement } from 'react';
import figure, { REMEDIES, TASKS, type TaskName } from '../../catalog/react/react-sort.figure.ts';
import { Bubble } from '../../ui/cast/Bubble.tsx';
import { Place } from '../../ui/cast/Place.tsx';
import { Scene } from '../../ui/cast/Scene.tsx';
import { ThingIcon, type Drawing } from '../../ui/cast/Thing.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { defineView } from '../../ui/figure/context.ts';
import { Controls } from '../../ui/figure/Controls.tsx';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import './react.css';
import './run.css';

type Remedy = keyof typeof REMEDIES;

/** What each answer rests on. */
const FACTS: Record<TaskName, { drawing: Drawing; name: string }> = {
  stock: { drawing: 'parcel', name: 'Stock count' },
  puzzle: { drawing: 'notebook', name: 'All the clues' },
  contract: { drawing: 'file', name: 'Both clauses' },
  build: { drawing: 'file', name: 'Build log' },
};

/** The agent does as the reader says, and finds out whether the facts were in the world or in its prompt. */
function Attempt({ name, chosen }: { name: TaskName; chosen: Remedy | undefined }): ReactElement {
  const { task, risk } = TASKS[name];
  const { drawing, name: facts } = FACTS[name];
  const [outside, looks, right] = [risk === 'belief', chosen === 'belief', chosen === risk];
  const inMind = chosen && (!outside || looks);
  return (
    <Scene
      className="react-sort-stage"
      moment={chosen}
      mood={!chosen ? 'idle' : !looks ? 'thinking' : right ? 'pleased' : 'puzzled'}
      reach={looks ? 0 : undefined}
      holds={looks && right ? { drawing } : undefined}
      outcome={chosen && (right ? 'completed' : 'invalid')}
      places={[
        <Place
          key={name}
          name={!chosen ? 'Facts' : outside ? facts : 'Nothing'}
          drawing={drawing}
          count={outside && !looks ? 1 : 0}
          amount=""
          covered={!chosen}
        />,
      ]}
    >
      <Bubble className="react-sort-task" title={task}>
        <p key={chosen} className="react-facts" data-stale={(chosen && !inMind) || undefined}>
          {inMind && <ThingIcon drawing={drawing} />} {inMind ? facts : chosen && 'Only a guess'}
        </p>
      </Bubble>
    </Scene>
  );
}

export default defineView(figure, function Sort({ values, set }) {
  return (
    <div className="react-sort small" aria-live="polite">
      {(Object.keys(TASKS) as TaskName[]).map((name) => {
        const { task, risk, reason } = TASKS[name];
        const chosen = values[name] === 'unsorted' ? undefined : values[name];
        return (
          <div key={name} role="group" aria-label={`Task: ${task}`}>
            <Attempt name={name} chosen={chosen} />
            <Controls className="needs-script">
              {(Object.keys(REMEDIES) as Remedy[]).map((remedy) => (
                <Button
                  key={remedy}
                  aria-pressed={chosen === remedy}
                  onClick={() => set({ [name]: chosen === remedy ? 'unsorted' : remedy })}
                >
                  {REMEDIES[remedy]}
                </Button>
              ))}
            </Controls>
            <p className="react-reason">
              {chosen && (
                <>
                  <OutcomeWord outcome={chosen === risk ? 'completed' : 'invalid'}>
                    {chosen === risk ? 'Right.' : 'Not quite.'}
                  </OutcomeWord>{' '}
                  {reason}
                </>
              )}
            </p>
          </div>
        );
      })}
    </div>
  );
});
