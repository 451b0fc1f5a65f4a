import type { ReactElement } from 'react';
import type { Language } from '../../interpreters/language.ts';
import { startsOf, type Challenge } from '../../sim/challenges/challenge.ts';
import { CHALLENGES, type ChallengeId } from '../../sim/challenges/worlds/index.ts';
import { Backticked } from '../../ui/Backticked.tsx';

/** An answer's shape, such as `{stock: {A, B}, revision}`. */
const SHAPE = /\{(?:[^{}]|\{[^{}]*\})*\}/g;

interface Props {
  id: ChallengeId;
  language: Language;
  /** What can happen in a run. Code stands between backticks. */
  against: string;
}

/** Each tool as the agent calls it, in the words that any agent is given. */
export function Reference({ id, language, against }: Props): ReactElement {
  const challenge = CHALLENGES[id] as Challenge;
  const input = startsOf(challenge)[0]?.inputs?.[0];
  const python = language === 'python';
  return (
    <dl className="tool-reference">
      {Object.entries(challenge.tools).map(([name, { description, parameters = {} }]) => {
        const all = Object.entries(parameters);
        const args = all
          .map(([key, { optional }]) => (optional ? key + (python ? '=None' : '?') : key))
          .join(', ');
        return (
          <div key={name}>
            <dt translate="no">{`${name}(${python ? args : args && `{ ${args} }`})`}</dt>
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
      {input !== undefined && (
        <div>
          <dt translate="no">{python ? 'briefing()["input"]' : 'input'}</dt>
          <dd>
            <Backticked>{`${python ? 'What the program is asked to do' : 'The function’s second argument'}, such as \`${JSON.stringify(input)}\`. It differs from run to run.`}</Backticked>
          </dd>
        </div>
      )}
      <div>
        <dt className="against">What you are up against</dt>
        <dd>
          <Backticked>{against}</Backticked>
        </dd>
      </div>
    </dl>
  );
}
