import figure, { HOMEWORK_NAMES } from '../../catalog/homework/homework.figure.ts';
import { MOVES } from '../../sim/challenges/limits.ts';
import type { GradedId } from '../../sim/challenges/worlds/index.ts';
import { inWords } from '../../sim/words.ts';
import { defineView } from '../../ui/figure/context.ts';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { Coding } from '../build/Coding.tsx';
import { GRADED_DRAWINGS } from '../build/replay/graded.ts';
import { HandIn, workOn } from './HandIn.tsx';

const AGAINST: Record<GradedId, string> = {
  approval:
    'Before any call, the supplier may change the amount. The first amount and the approver’s limit differ from run to run.',
  parallel:
    'The other copy of your own program. Either copy’s call may go next. The two share no variable, and may be given the same item.',
  restart: `Up to ${inWords(MOVES)} crashes, each after a call is carried out and before you hear its answer. The program starts again from the top, with none of its variables.`,
};

export default defineView(figure, function Homework({ values, results }) {
  const [answers] = useAnswers();
  return (
    <>
      <Coding
        {...{ values, results }}
        names={HOMEWORK_NAMES}
        isTicked={(each) => workOn(each as GradedId, answers).standing === 'passes'}
        drawing={GRADED_DRAWINGS[values.challenge]}
        against={AGAINST[values.challenge]}
      />
      <HandIn />
    </>
  );
});
