import type { ReactElement } from 'react';
import type { Challenge } from '../../sim/challenges/challenge.ts';
import { CHALLENGES, type PracticeId } from '../../sim/challenges/worlds/index.ts';
import { Backticked } from '../../ui/Backticked.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { useFigure } from '../../ui/figure/context.ts';
import { Listing } from './editor/Listing.tsx';
import { LESSONS, shippedCode } from './lessons.ts';

/** An answer's shape, such as `{stock: {A, B}, revision}`. */
const SHAPE = /\{(?:[^{}]|\{[^{}]*\})*\}/g;

/** Each tool as the agent calls it, in the words that any agent is given. */
function Reference({ id }: { id: PracticeId }): ReactElement {
  return (
    <dl className="tool-reference">
      {Object.entries((CHALLENGES[id] as Challenge).tools).map(([name, { description, parameters = {} }]) => {
        const all = Object.entries(parameters);
        const args = all.map(([key, { optional }]) => (optional ? `${key}?` : key)).join(', ');
        return (
          <div key={name}>
            <dt translate="no">{`${name}(${args && `{ ${args} }`})`}</dt>
            <dd>
              <Backticked>{description.replace(SHAPE, '`$&`')}</Backticked>
            </dd>
            {all.map(([key, parameter]) => (
              <dd key={key} className="parameter">
                <code translate="no">{key}</code>{' '}
                <span>
                  {parameter.optional && 'Optional. '}
                  {parameter.description}{' '}
                  <code translate="no">{parameter.enum?.map((value) => `'${value}'`).join(' | ')}</code>
                </span>
              </dd>
            ))}
          </div>
        );
      })}
      <div>
        <dt className="against">What you are up against</dt>
        <dd>
          <Backticked>{LESSONS[id].moves}</Backticked>
        </dd>
      </div>
    </dl>
  );
}

interface Props {
  id: PracticeId;
  hints: number;
  solution: boolean;
  /** Puts code in the editor, in place of the reader's but not over it. */
  onTry: (code: string) => void;
}

export function Help({ id, hints, solution, onTry }: Props): ReactElement {
  const { set } = useFigure();
  const lesson = LESSONS[id];
  const left = lesson.hints.length - hints;
  const answer = shippedCode(id, 'solution');
  return (
    <div className="challenge-help stack tight">
      <div className="cluster needs-script">
        <Button disabled={left === 0} onClick={() => set({ hints: hints + 1 })}>
          {hints === 0 ? 'Hint' : left > 0 ? `Next hint (${left} left)` : 'No more hints'}
        </Button>
        <Button aria-expanded={solution} onClick={() => set({ solution: !solution })}>
          {solution ? 'Hide the solution' : 'Show the solution'}
        </Button>
      </div>
      {lesson.hints.slice(0, hints).map((hint, at) => (
        <p key={at} className="note" role="alert">
          <b>{`Hint ${at + 1}. `}</b>
          <Backticked>{hint}</Backticked>
        </p>
      ))}
      {solution && (
        <div className="stack tight">
          <Listing code={answer} label="The solution" />
          <p className="small">
            {lesson.reason}{' '}
            <Button look="text" className="needs-script" onClick={() => onTry(answer)}>
              Run the solution
            </Button>
          </p>
        </div>
      )}
      <Reference id={id} />
    </div>
  );
}
