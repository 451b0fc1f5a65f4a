import figure, { CHALLENGE_NAMES } from '../../catalog/build/challenge.figure.ts';
import { solvedKey } from '../../catalog/build/own-code.ts';
import { defineView } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { Coding } from './Coding.tsx';
import { Help } from './Help.tsx';
import { LESSONS } from './lessons.ts';
import { Reference } from './Reference.tsx';

export default defineView(figure, function Challenge({ values, results }) {
  const { challenge: id, hints, solution } = values;
  const [answers] = useAnswers();
  return (
    <Coding
      {...{ values, results }}
      names={CHALLENGE_NAMES}
      isTicked={(each) => Boolean(answers[solvedKey(each)])}
      afresh={{ hints: 0, solution: false }}
    >
      {({ language, borrow }, run) => (
        <>
          <Help
            {...{ id, language, hints, solution }}
            onTry={(code) => {
              borrow(code);
              run(code);
            }}
          />
          <Reference {...{ id, language }} against={LESSONS[id].moves} />
        </>
      )}
    </Coding>
  );
});
