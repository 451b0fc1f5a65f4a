import { useId, type ReactElement } from 'react';
import { answerKey, chosenOption, type Question } from '../../catalog/questions.ts';
import { saveAnswers } from '../../store/progress.ts';
import { Button } from '../controls/Button.tsx';
import { OutcomeWord } from '../outcomes.tsx';
import './learning.css';
import { useAnswers } from './use-answers.ts';

interface Props {
  /** Names the saved answers. */
  scope: string;
  heading: string;
  questions: readonly Question[];
  /** At its `tallest`, each question stacks all its reasons, so that a frame can be sized to hold any answer. */
  embedded?: boolean | 'tallest';
}

function QuestionView({
  question,
  name,
  answer,
  tallest,
}: {
  question: Question;
  name: string;
  answer: string | undefined;
  tallest: boolean;
}): ReactElement {
  const id = useId();
  const chosen = chosenOption(question, answer);
  return (
    <fieldset className="question">
      <legend>{question.question}</legend>
      {question.options.map((option, index) => (
        <label
          key={index}
          data-tone={option === chosen ? (option.correct ? 'completed' : 'invalid') : undefined}
        >
          <input
            type="radio"
            name={id}
            checked={option === chosen}
            onChange={() => saveAnswers({ [name]: String(index) })}
          />
          {option.text}
        </label>
      ))}
      <p className={tallest ? 'question-reason layers' : 'question-reason'} aria-live="polite">
        {(tallest ? question.options : chosen ? [chosen] : []).map(({ correct, reason }) => (
          <span key={reason}>
            <OutcomeWord outcome={correct ? 'completed' : 'invalid'}>
              {correct ? 'Right.' : 'Not quite.'}
            </OutcomeWord>{' '}
            {reason}
          </span>
        ))}
      </p>
    </fieldset>
  );
}

/** A prediction or a quick check. Every option has its reason, and nothing waits on an answer. */
export default function Questions({ scope, heading, questions, embedded }: Props): ReactElement {
  const [saved, kept] = useAnswers();
  const keys = questions.map((question) => answerKey(scope, question));
  const tallest = embedded === 'tallest';
  const answers = tallest ? Object.fromEntries(keys.map((key) => [key, '0'])) : saved;
  const chosen = questions.flatMap(
    (question) => chosenOption(question, answers[answerKey(scope, question)]) ?? [],
  );
  const right = chosen.filter(({ correct }) => correct).length;
  const quiz = (keys.length === 1 && keys[0]) || scope;
  return (
    <div className="learning stack" role="group" aria-label={heading} data-quiz={quiz}>
      <p className="spread">
        <span className="learning-heading label">{heading}</span>
        {!embedded && (
          <a className="text-button fine muted needs-script" href={`teach.html?quiz=${quiz}`}>
            Embed
          </a>
        )}
      </p>
      {questions.map((question) => {
        const name = answerKey(scope, question);
        return <QuestionView key={name} {...{ question, name, tallest }} answer={answers[name]} />;
      })}
      {questions.length > 1 && (
        <p className="learning-footer spread needs-script">
          <span>
            {`${chosen.length} of ${questions.length} answered`}
            {chosen.length > 0 && `, ${right} right`}
            {!kept && chosen.length > 0 && '. Storage is blocked or full, so a reload will clear them.'}
          </span>
          <Button
            look="text"
            disabled={chosen.length === 0}
            onClick={() => saveAnswers(Object.fromEntries(keys.map((key) => [key, ''])))}
          >
            Clear answers
          </Button>
        </p>
      )}
    </div>
  );
}
