import type { ReactElement } from 'react';
import type { Series } from '../../../catalog/build/model-trials.figure.ts';
import type { Challenge } from '../../../sim/challenges/challenge.ts';
import { caveatsOf, countTrials, intervalInWords, isOver } from '../../../sim/challenges/trial-counts.ts';
import { CHALLENGES } from '../../../sim/challenges/worlds/index.ts';
import { counted, inDigits } from '../../../sim/words.ts';

/** How much the disturbed trials show, and what they do not. */
export function Findings({ series: { challenge, runs, tokens } }: { series: Series }): ReactElement | null {
  const over = runs.filter(isOver);
  const { calm, struck } = countTrials(over);
  const { pass, harm, unfinished, intervals } = struck;
  const able = calm.pass > calm.harm + calm.unfinished;
  const silent = over.filter(
    ({ verdict, timeline }) => verdict !== 'error' && !timeline.some(({ kind }) => kind === 'call'),
  ).length;
  const sentences = [
    silent > 0 &&
      `In ${silent} of ${counted(over.length, 'trial')} no call came at all, which may be the server’s doing.`,
    // A model that cannot do the task has no rate of losing the race.
    able &&
      intervals &&
      `The model did harm in ${harm} of ${counted(pass + harm + unfinished, 'disturbed trial')}${unfinished > 0 ? `, and left ${unfinished} unfinished` : ''}. From so few, its true rate of harm could be ${intervalInWords(intervals.harm, '% to ')} (a 95% interval).`,
    ...caveatsOf(CHALLENGES[challenge] as Challenge, over),
    tokens && `Tokens: ${inDigits(tokens.input)} in, ${inDigits(tokens.output)} out.`,
  ].filter(Boolean);
  return sentences.length > 0 ? <p className="small">{sentences.join(' ')}</p> : null;
}
