import type { ReactElement } from 'react';
import './route.css';
import { useAnswers } from './use-answers.ts';

export interface Stop {
  readonly page: string;
  readonly name: string;
  readonly title: string;
  readonly minutes: number;
  /** Where the answers to its quick check are saved. */
  readonly questions: readonly string[];
}

interface Props {
  parts: readonly { readonly name: string; readonly stops: readonly Stop[] }[];
}

/** The way through the course: each chapter's length, and how much of its quick check the reader has answered. */
export default function Route({ parts }: Props): ReactElement {
  const [answers] = useAnswers();
  const all = parts.flatMap(({ stops }) => stops);

  function stopAt(stop: Stop): ReactElement {
    const { page, name, title, minutes, questions } = stop;
    const answered = questions.filter((key) => answers[key]).length;
    const done = answered > 0 && answered === questions.length;
    return (
      <li key={page} data-done={done || undefined}>
        <a href={page} title={title} aria-current={stop === all[0] ? 'page' : undefined}>
          <i aria-hidden="true">{done ? '✓' : all.indexOf(stop) + 1}</i>
          <b>{name}</b>{' '}
          <span>
            {`${minutes} min`}
            {answered > 0 && (done ? ', done' : `, ${answered} of ${questions.length} answered`)}
          </span>
        </a>
      </li>
    );
  }

  return (
    <nav className="route" aria-label="The route through the course">
      {parts.map(({ name, stops }) => (
        <div key={name}>
          <p className="label">{name}</p>
          <ol>{stops.map(stopAt)}</ol>
        </div>
      ))}
    </nav>
  );
}
