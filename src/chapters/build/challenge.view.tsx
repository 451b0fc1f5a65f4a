import figure, { CHALLENGE_NAMES } from '../../catalog/build/challenge.figure.ts';
import { solvedKey } from '../../catalog/build/own-code.ts';
import type { PracticeId } from '../../sim/challenges/worlds/index.ts';
import { defineView } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { Coding } from './Coding.tsx';
import { Help } from './Help.tsx';
import { PRACTICE_DRAWINGS } from './replay/worlds.tsx';

const AGAINST: Record<PracticeId, string> = {
  notebook: 'Before any call, the other worker may take a notebook from a bin, or add one.',
  config: 'Before any call, the other worker may raise `retries`, or add the line `debug=true`.',
  refund: 'The network may lose a refund’s request, lose its reply, or delay it. Each looks like a timeout.',
  'on-call': 'Before any call, B may go off call, as long as A is on. B may also come back.',
  seats: 'Before any call, the other customer may book a free seat.',
};

export default defineView(figure, function Challenge({ values, results }) {
  const { challenge: id, hints, solution } = values;
  const [answers] = useAnswers();
  return (
    <Coding
      {...{ values, results }}
      names={CHALLENGE_NAMES}
      isTicked={(each) => Boolean(answers[solvedKey(each)])}
      afresh={{ hints: 0, solution: false }}
      drawing={PRACTICE_DRAWINGS[id]}
      against={AGAINST[id]}
      help={(language, onTry) => <Help {...{ id, language, hints, solution, onTry }} />}
    />
  );
});
