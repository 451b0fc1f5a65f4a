import type { ReactElement } from 'react';
import { codeKey, languageOfWork, passedKey } from '../../catalog/build/own-code.ts';
import { NOT_LOADED } from '../../catalog/not-loaded.ts';
import { GRADED_IDS, type GradedId } from '../../sim/challenges/worlds/index.ts';
import type { Answers } from '../../store/progress.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { saveBlob, useHandOver } from '../../ui/controls/HandOver.tsx';
import { useAnswers } from '../../ui/learning/use-answers.ts';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import { fileName, starterOf } from '../build/starters.ts';
import './homework.css';

const ZIP = 'homework.zip';

interface Work {
  readonly file: string;
  readonly code: string;
  readonly standing: 'passes' | 'changed since it passed' | 'has not passed yet' | 'not started';
}

/** What is handed in for a challenge: the saved code that passes, in whichever language, or else that last worked on. */
export function workOn(id: GradedId, answers: Answers): Work {
  const passed = answers[passedKey(id)];
  const passing = (['python', 'js'] as const).find((each) => passed && answers[codeKey(id, each)] === passed);
  const language = passing ?? languageOfWork(id, answers);
  const starter = starterOf(id, language);
  const work = { file: fileName(id, language), code: answers[codeKey(id, language)] ?? starter };
  if (passed) return { ...work, standing: passing ? 'passes' : 'changed since it passed' };
  return { ...work, standing: work.code === starter ? 'not started' : 'has not passed yet' };
}

export function HandIn(): ReactElement {
  const [answers] = useAnswers();
  const [handOver, hand] = useHandOver(answers);
  const works = GRADED_IDS.map((id) => workOn(id, answers));
  async function download(): Promise<void> {
    const zip = await import('./zip.ts').then(
      ({ zipOf }) => zipOf(works),
      () => undefined,
    );
    if (zip) saveBlob(ZIP, zip);
    const saving = `Saving ${ZIP}. If no download appears, use Download under each program.`;
    hand({ message: zip ? saving : NOT_LOADED, text: '' });
  }
  return (
    <section className="hand-in well needs-script" aria-label="What you hand in">
      <ul>
        {works.map(({ file, standing }) => (
          <li key={file}>
            <code translate="no">{file}</code>{' '}
            <OutcomeWord outcome={standing === 'passes' ? 'completed' : 'abstained'}>{standing}</OutcomeWord>
          </li>
        ))}
      </ul>
      <Button look="primary" onClick={() => void download()}>{`Download ${ZIP}`}</Button>
      {handOver}
    </section>
  );
}
